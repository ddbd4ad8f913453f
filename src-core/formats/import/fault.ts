import type * as z from 'zod'
import { InputError } from '../../input-error'

/** A parser's message may quote any amount of a damaged file. */
const longestCause = 240

export function fileFault(file: string, cause: string, line?: number): InputError {
  const brief = cause.length > longestCause ? `${cause.slice(0, longestCause)}…` : cause
  return new InputError(`${file}${line ? `, line ${line}` : ''}: ${brief.replace(/[\s\p{Cc}]+/gu, ' ')}`)
}

/** Refuses with the place of the first fault: "links[3].status". */
export function checked<Value>(schema: z.ZodType<Value>, content: unknown, file: string): Value {
  const result = schema.safeParse(content)
  if (result.success) return result.data
  const [{ path, message }] = result.error.issues
  const place = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('')
  throw fileFault(file, `${place.slice(1)} is missing or wrong. ${message}.`)
}
