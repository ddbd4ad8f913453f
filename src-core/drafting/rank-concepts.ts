import type { Counts } from '../counts/counts'
import type { JobContext } from '../jobs/context'
import { similaritiesOf, type CountedConcepts } from './counted-concepts'
import type { Decisions } from './decisions'
import type { Evidence } from './evidence/evidence'
import type { Ranking } from './ranking'
import type { DraftSettings } from './settings'

/** Runs the drafter that the settings name, and loads no other. */
export async function rankConcepts(
  counted: CountedConcepts,
  settings: DraftSettings,
  decisions: Decisions,
  context: JobContext,
): Promise<{ ranking: Ranking; evidence?: Evidence }> {
  if (settings.method !== 'evidence') {
    const { heymannRanking } = await import('./heymann/heymann')
    return { ranking: await heymannRanking(similaritiesOf(counted), settings, decisions, context) }
  }
  const { gatherEvidence } = await import('./evidence/gather')
  const { loadModel } = await import('./evidence/model')
  const { rankEvidence } = await import('./evidence/rank')
  const { concepts, language, fromWordNet } = counted
  const model = await loadModel(context)
  const counts = counted.counts as Required<Counts<'evidence'>>
  // The dictionary holds the answers to the sample.
  const dictionary = settings.dictionary && !fromWordNet
  const evidence = await gatherEvidence({ concepts, counts, language, dictionary }, model, context)
  return { ranking: rankEvidence(evidence, model, decisions), evidence }
}
