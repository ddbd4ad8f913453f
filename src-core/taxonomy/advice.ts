import * as z from 'zod'

/** A chat model's answer, kept as it was given. */
export const adviceSchema = z.object({
  id: z.string(),
  /** The model's name, or whatever the curator calls it. */
  adviser: z.string(),
  text: z.string(),
})
export type Advice = z.infer<typeof adviceSchema>
