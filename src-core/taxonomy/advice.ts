import * as z from 'zod'

/** A line of an answer's outline: a listed `concept`, or a `heading` that is not on the list. */
const entrySchema = z.object({
  concept: z.string().optional(),
  heading: z.string().optional(),
  /** The entry that it stands below, by its place in the list. Entries form no cycle. */
  above: z.number().int().nonnegative().optional(),
  /** 1 for "?" or a middling `chance`, 2 for "??" or a poor one. */
  doubt: z.literal([1, 2]).optional(),
  /** How sure the answer is of its place, in per cent. */
  chance: z.number().min(0).max(100).optional(),
  /** The answer's second choice of parent, or null for "none". */
  rival: z.string().nullable().optional(),
  /** The question gave it as a place for other terms, so the answer has no say on its own place. */
  given: z.boolean().optional(),
})
export type AdviceEntry = z.infer<typeof entrySchema>

/** One answer of a chat model, with what was read from it. It names concepts by ID, so renaming loses nothing. */
export const adviceSchema = z.object({
  id: z.string(),
  /** Later answers have higher numbers. */
  order: z.number(),
  /** The model's name, or where the answer came from. */
  adviser: z.string(),
  text: z.string(),
  entries: z.array(entrySchema),
  notConcepts: z.array(z.string()),
  synonyms: z.array(z.object({ concept: z.string(), of: z.string() })),
})
export type Advice = z.infer<typeof adviceSchema>
