import type { ZodType } from 'zod'
import type { JobContext } from '../runtime/context'

export interface Job<Input, Result> {
  /** Checks input that came from another process. */
  input: ZodType<Input>
  run(input: Input, context: JobContext): Promise<Result>
}

export function defineJob<Input, Result>(
  input: ZodType<Input>,
  run: (input: Input, context: JobContext) => Promise<Result>,
): Job<Input, Result> {
  return { input, run }
}
