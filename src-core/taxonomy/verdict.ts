import * as z from 'zod'

/** What one colleague said of one link. Its ID follows from the reviewer and the link, so a later word replaces it. */
export const verdictSchema = z.object({
  id: z.string(),
  reviewer: z.string(),
  child: z.string(),
  /** Absent when the question was where a concept without a parent belongs. */
  parent: z.string().optional(),
  /** Absent for a comment alone. */
  answer: z.enum(['yes', 'no', 'unsure']).optional(),
  betterParent: z.string().optional(),
  comment: z.string().optional(),
  /** The curator has had the last word on it. */
  settled: z.boolean().optional(),
})
export type Verdict = z.infer<typeof verdictSchema>
