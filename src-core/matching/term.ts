import * as z from 'zod'

export const termSchema = z.object({ label: z.string(), synonyms: z.array(z.string()) })
export type Term = z.infer<typeof termSchema>
