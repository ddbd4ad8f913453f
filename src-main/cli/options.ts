import { InvalidArgumentError } from 'commander'

/** Takes a decimal comma too, but not where it could group thousands. */
function toNumber(text: string): number {
  return text.trim() === '' ? NaN : Number(text.replace(/^0,(?=\d+$)/, '0.'))
}

export function numberBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = toNumber(text)
    if (value >= least && value <= most) return value
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`)
  }
}

export const fraction = numberBetween(0, 1)

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = toNumber(text)
    if (Number.isInteger(value) && value >= least && value <= most) return value
    const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`
    throw new InvalidArgumentError(`Give a whole number ${range}.`)
  }
}

/** For an option that takes several values: ascending, each once. */
export function fractions(text: string, earlier: number[] = []): number[] {
  return [...new Set([...earlier, fraction(text)])].sort((a, b) => a - b)
}

/** Only the options that were given, so that the rest keep their defaults when spread. */
export function given<Options, Name extends keyof Options>(
  options: Options,
  names: Name[],
): Partial<Pick<Options, Name>> {
  const values: Partial<Pick<Options, Name>> = {}
  for (const name of names) if (options[name] !== undefined) values[name] = options[name]
  return values
}

/** For an option that names one file: a second would otherwise replace the first unnoticed. */
export function once(text: string, earlier?: string): string {
  if (earlier === undefined) return text
  throw new InvalidArgumentError(`It takes one file, and already has ${earlier}.`)
}
