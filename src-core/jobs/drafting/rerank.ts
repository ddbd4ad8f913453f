import * as z from 'zod'
import { decisionsSchema } from '../../drafting/decisions'
import { unpackEvidence, type Evidence } from '../../drafting/evidence/evidence'
import { loadModel, type Model } from '../../drafting/evidence/model'
import { rankEvidence } from '../../drafting/evidence/rank'
import { withEntropyAtMost } from '../../drafting/link-filters'
import type { Ranking } from '../../taxonomy/ranking'
import { draftSettingsSchema } from '../../drafting/settings'
import { defineJob } from '../job'

/** One draft's evidence stays in this process, so that a decision sends only the decisions. */
let held: { key: string; evidence: Evidence; model: Model } | undefined

export const job = defineJob(
  draftSettingsSchema.pick({ maxEntropy: true }).extend({
    /** Names the evidence. */
    key: z.string(),
    /** Needed the first time, and again after the answer `missing`. */
    evidence: z.instanceof(Uint8Array<ArrayBufferLike>).optional(),
    decisions: decisionsSchema,
  }),
  async (
    { key, evidence, decisions, maxEntropy },
    context,
  ): Promise<{ ranking: Ranking } | { missing: true }> => {
    if (evidence) held = { key, evidence: unpackEvidence(evidence), model: await loadModel(context) }
    if (held?.key !== key) return { missing: true }
    return { ranking: withEntropyAtMost(rankEvidence(held.evidence, held.model, decisions), maxEntropy) }
  },
)
