import * as z from 'zod'
import { decisionsSchema } from '../../drafting/decisions'
import { canRank, unpackEvidence } from '../../drafting/evidence/evidence'
import { loadModel, type Model } from '../../drafting/evidence/model'
import type { DraftEvidence } from '../../drafting/gather-draft'
import { withEntropyAtMost } from '../../drafting/link-filters'
import { rankDraft } from '../../drafting/rank-draft'
import { draftSettingsSchema } from '../../drafting/settings'
import { adviceSchema } from '../../taxonomy/advice'
import type { Ranking } from '../../taxonomy/ranking'
import { defineJob } from '../job'

/** The evidence may be `missing` from this process, or `outdated`: gathered for another model than today's. */
export type Reranked = { ranking: Ranking; lines: string[] } | { missing: true } | { outdated: true }

/** One draft's evidence stays in this process, so that a decision sends only the decisions. */
let held: { key: string; evidence: DraftEvidence; model: Model } | undefined

export const job = defineJob(
  draftSettingsSchema.pick({ maxEntropy: true }).extend({
    /** Names the evidence. */
    key: z.string(),
    /** Needed the first time, and again after the answer `missing`. */
    evidence: z.instanceof(Uint8Array<ArrayBufferLike>).optional(),
    decisions: decisionsSchema,
    advice: z.array(adviceSchema).optional(),
    /** The concept that the curator has made the root. */
    root: z.string().optional(),
    /** Whether it may propose new groups, as it should when advice has come or gone. */
    mayPropose: z.boolean().optional(),
  }),
  async (
    { key, evidence, decisions, advice = [], mayPropose = false, root, maxEntropy },
    context,
  ): Promise<Reranked> => {
    if (evidence) held = { key, evidence: unpackEvidence(evidence), model: await loadModel(context) }
    if (held?.key !== key) return { missing: true }
    if (!canRank(held.evidence, held.model)) return { outdated: true }
    const options = { decisions, advice, model: held.model, mayPropose, root }
    const { ranking, lines } = await rankDraft(held.evidence, options, context)
    return { ranking: withEntropyAtMost({ ...ranking, acceptedScores: undefined }, maxEntropy), lines }
  },
)
