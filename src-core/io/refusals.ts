import { InputError } from '../input-error'

/** What the user can do about a file that was refused as documents or as terms. */
export type Remedy =
  'choose columns' | 'choose encoding' | 'choose format' | 'open as taxonomy' | 'read as terms'

export class Refusal extends InputError {
  constructor(
    message: string,
    readonly remedy: Remedy,
  ) {
    super(message)
  }
}

export function taxonomyRefusal(file: string): Refusal {
  return new Refusal(`${file} is a taxonomy, not a file of documents.`, 'open as taxonomy')
}
