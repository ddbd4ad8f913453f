import * as z from 'zod'
import { mappingSchema, relationSchema, translationSchema } from './field-schemas'

/** In a verdict, it stands for the parent of a concept that has none. */
export const atTheTop = ''

const texts = z.object({
  label: z.string().optional(),
  synonyms: z.array(z.string()).optional(),
  definition: z.string().optional(),
  note: z.string().optional(),
  notation: z.string().optional(),
  translations: z.record(z.string(), translationSchema).optional(),
  mappings: z.array(mappingSchema).optional(),
})
export type ReviewedTexts = z.infer<typeof texts>
export const reviewedFields = texts.keyof().options

/** What a colleague did to the concept itself, in their copy of the project. */
const proposalSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('add'), text: texts, heading: z.boolean().optional() }),
  z.object({ type: z.literal('describe'), text: texts, was: texts }),
  z.object({ type: z.literal('relate'), others: z.array(z.string()) }),
  z.object({ type: z.literal('merge'), into: z.string() }),
  z.object({ type: z.literal('delete') }),
])

/** What one colleague said of one link or concept. Its ID follows from those, so a later word replaces it. */
export const verdictSchema = z.object({
  id: z.string(),
  reviewer: z.string(),
  child: z.string(),
  /** Absent with a proposal. */
  parent: z.string().optional(),
  /** Absent for a move, or a comment alone. */
  answer: z.enum(['yes', 'no', 'unsure']).optional(),
  betterParent: z.string().optional(),
  /** Of the link that the reviewer wants. */
  relation: relationSchema.optional(),
  proposal: proposalSchema.optional(),
  comment: z.string().optional(),
  /** It comes from a table of moves, which is the curator's own word and overrules their earlier ones. */
  binding: z.boolean().optional(),
  /** Absent while it waits. `applied` met no objection; on a `settled` one the curator had the last word. */
  state: z.enum(['applied', 'settled']).optional(),
})
export type Verdict = z.infer<typeof verdictSchema>
