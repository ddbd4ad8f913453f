import { chooseEncoder } from '../meaning/encoder'
import type { JobContext } from '../runtime/context'
import type { Ranking } from '../taxonomy/ranking'
import { similaritiesOf, type CountedConcepts } from './counted-concepts'
import type { Decisions } from './decisions'
import type { DraftSettings } from './settings'

/** Gives each counted term a listed parent by the method that the settings name, and loads no other. */
export async function rankConcepts(
  counted: CountedConcepts,
  settings: DraftSettings,
  decisions: Decisions,
  context: JobContext,
): Promise<{ ranking: Ranking }> {
  if (settings.method !== 'evidence') {
    const { heymannRanking } = await import('./heymann/heymann')
    return { ranking: await heymannRanking(similaritiesOf(counted), settings, decisions, context) }
  }
  const { gatherFromCounts } = await import('./gather-draft')
  const { rankDraft } = await import('./rank-draft')
  const { language } = counted
  const { encoder } = await chooseEncoder(context, language, settings.encoder)
  const options = { settings, language, encoder, makesGroups: false }
  const { evidence } = await gatherFromCounts(counted, options, context)
  return rankDraft(evidence, { decisions, advice: [], mayPropose: false }, context)
}
