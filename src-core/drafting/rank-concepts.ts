import type { Counts } from '../counts/counts'
import type { JobContext } from '../runtime/context'
import { similaritiesOf, type CountedConcepts } from './counted-concepts'
import type { Decisions } from './decisions'
import type { Evidence } from './evidence/evidence'
import type { Ranking } from '../taxonomy/ranking'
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
  const { loadModel, modelResource } = await import('./evidence/model')
  const { rankEvidence } = await import('./evidence/rank')
  const { concepts, language, fromWordNet } = counted
  const model = await loadModel(context)
  // The dictionary holds the answers to the sample.
  const dictionary = settings.dictionary && !fromWordNet

  // Decisions play no part in the evidence, so a redraft after a review finds it in the cache.
  const { cache } = context
  const weights = cache?.digest(await context.resource(modelResource))
  const keyOf = ({ key }: CountedConcepts): string | undefined =>
    key && `evidence ${dictionary} ${key} ${weights}`
  const known = keyOf(counted)
  let evidence = known ? ((await cache!.get(known)) as Evidence | undefined) : undefined
  if (!evidence) {
    const { gatherEvidence } = await import('./evidence/gather')
    const full = (await counted.recount?.()) ?? counted
    const counts = full.counts as Required<Counts<'evidence'>>
    evidence = await gatherEvidence({ concepts, counts, language, dictionary }, model, context)
    const key = keyOf(full)
    if (key) await cache!.put(key, evidence)
  }
  // The same terms may have had other IDs when it was cached.
  evidence.conceptIds = concepts.map(({ id }) => id)
  return { ranking: rankEvidence(evidence, model, decisions), evidence }
}
