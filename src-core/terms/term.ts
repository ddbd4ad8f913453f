import * as z from 'zod'

export const termSchema = z.object({ label: z.string(), synonyms: z.array(z.string()) })
export type Term = z.infer<typeof termSchema>

/** A row of a project's term list. Only the included ones are drafted. */
export const listedTermSchema = termSchema.extend({
  included: z.boolean(),
  documentCount: z.number().optional(),
  examples: z.array(z.object({ text: z.string(), source: z.string() })).optional(),
})
export type ListedTerm = z.infer<typeof listedTermSchema>
