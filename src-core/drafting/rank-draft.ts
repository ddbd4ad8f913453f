import { InputError } from '../input-error'
import { openEncoder } from '../meaning/encoder'
import type { JobContext } from '../runtime/context'
import type { Advice } from '../taxonomy/advice'
import type { ConceptId } from '../taxonomy/model'
import type { Ranking } from '../taxonomy/ranking'
import { withGlossary } from '../terms/english-gloss'
import { cluesIn } from './advice/clues'
import { weighAdvice } from './advice/weigh'
import { amongTerms, type Decisions } from './decisions'
import { loadModel, type Model } from './evidence/model'
import { rankEvidence } from './evidence/rank'
import type { DraftEvidence } from './gather-draft'
import { groupRanking } from './groups/group-ranking'
import { withTopicLinks } from './topic-links'

export interface RankOptions {
  decisions: Decisions
  advice: Advice[]
  /** A draft may propose new groups. A re-ranking sorts into those that are there. */
  mayPropose: boolean
  /** The concept that the user named as the root. */
  root?: ConceptId
  /** Loaded if absent. */
  model?: Model
}

/** Ranks by the evidence, weighs any advice, and sorts what is left into groups: in a draft, and after each decision. */
export async function rankDraft(
  evidence: DraftEvidence,
  { decisions, advice, mayPropose, root, model }: RankOptions,
  context: JobContext,
): Promise<{ ranking: Ranking; lines: string[] }> {
  const { grouping } = evidence
  const ofTerms = amongTerms(decisions, !!grouping)
  const ranked = rankEvidence(evidence, model ?? (await loadModel(context)), ofTerms, {
    forced: !grouping,
    root,
  })
  const { ranking, headings, lines } = weighAdvice(ranked, advice, ofTerms, cluesIn(evidence, ranked))
  const options = { encode: nameEncoder(evidence, context), advised: headings, mayPropose }
  const grouped = grouping ? await groupRanking(ranking, grouping.evidence, decisions, options) : ranking
  return { ranking: rounded(evidence.topics ? withTopicLinks(grouped, evidence) : grouped), lines }
}

const encoders = new WeakMap<DraftEvidence, Awaited<ReturnType<typeof openEncoder>>>()

/** The draft's own encoder, which is opened only once a group has a name that the evidence does not hold. */
function nameEncoder(
  evidence: DraftEvidence,
  context: JobContext,
): (names: string[]) => Promise<Float32Array> {
  return async (names) => {
    if (names.length === 0) return new Float32Array()
    const { source, id } = evidence.encoder!
    const { language } = evidence.grouping!.evidence!
    const encoder =
      encoders.get(evidence) ?? (await withGlossary(await openEncoder(context, source), language, context))
    if (encoder.id !== id) throw new InputError('The sentence encoder has changed since the draft. Redraft.')
    encoders.set(evidence, encoder)
    return encoder.encode(names)
  }
}

/** Further digits mean nothing, and would double the size of a project. Downwards, so that no sum passes 1. */
function rounded(ranking: Ranking): Ranking {
  const cut = (values: Float64Array): Float64Array => values.map((value) => Math.floor(value * 1e4) / 1e4)
  const { confidence, entropy, candidateProbabilities } = ranking
  return {
    ...ranking,
    confidence: cut(confidence),
    entropy: cut(entropy),
    candidateProbabilities: cut(candidateProbabilities),
  }
}
