import * as z from 'zod'

export const termSchema = z.object({ label: z.string(), synonyms: z.array(z.string()) })
export type Term = z.infer<typeof termSchema>

/** A row of a project's term list. Only the included ones are drafted. */
export const listedTermSchema = termSchema.extend({
  included: z.boolean(),
})
export type ListedTerm = z.infer<typeof listedTermSchema>
