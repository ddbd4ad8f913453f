import * as z from 'zod'
import { encoderChoiceSchema } from '../meaning/catalogue'

export const draftSettingsSchema = z.object({
  method: z.enum(['evidence', 'heymann', 'consensus']),
  /** `text` falls back on tags when the corpus has no text. */
  match: z.enum(['text', 'tags']),
  /** Whether the evidence drafter consults WordNet. */
  dictionary: z.boolean(),
  /** Whether it sorts terms that have no likely parent into groups, as it does unless this is false. */
  groups: z.boolean().optional(),
  /** With groups, a link is a topic unless the evidence shows a kind. That suits terms that were found in documents. */
  topics: z.boolean().optional(),
  /** What the curator flattened it to. While it is no deeper, a redraft adds no level below a term. */
  mostLevels: z.number().int().min(2).optional(),
  encoder: encoderChoiceSchema.optional(),
  centrality: z.enum(['closeness', 'betweenness', 'frequency']),
  weighted: z.boolean(),
  rerank: z.boolean(),
  tauS: z.number().min(0).max(1),
  tauR: z.number().min(0).max(1),
  /** Links above this entropy are left out instead of flagged. */
  maxEntropy: z.number().min(0).max(1).optional(),
})
export type DraftSettings = z.infer<typeof draftSettingsSchema>
