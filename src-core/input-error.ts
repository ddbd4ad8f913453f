/** A fault in what the user gave us. Its message names the cause and is shown as it is, with no stack. */
export class InputError extends Error {
  override name = 'InputError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
