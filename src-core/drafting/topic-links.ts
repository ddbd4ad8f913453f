import { endAlike } from '../taxonomy/names'
import type { Ranking } from '../taxonomy/ranking'
import { rowOf, storedSignal, type Evidence } from './evidence/evidence'

/** The signals that speak of a kind, and not just of a likely place, each with the value that it must pass. */
const signsOfKind = {
  'labels.head': 0,
  'labels.synonymHead': 0,
  'labels.ending': 0.4,
  'dictionary.kindOf': 0.35,
  'dictionary.headKindOf': 0.45,
  'patterns.stated': 0.5,
}

/** Marks the links that nothing shows to be kinds: a "charging station" goes under "electric vehicle", but is none. */
export function withTopicLinks(ranking: Ranking, evidence: Evidence): Ranking {
  const terms = new Map(evidence.conceptIds.map((id, term) => [id, term]))
  const signs = Object.entries(signsOfKind).map(([name, least]) => ({
    least,
    at: storedSignal(evidence, name),
  }))
  const isTopic = Uint8Array.from(ranking.conceptIds, (id, place) => {
    const [child, parent] = [id, ranking.conceptIds[ranking.parent[place]]].map((each) => terms.get(each))
    if (child === undefined || parent === undefined) return 1
    const row = rowOf(evidence, child, parent)
    return Number(
      !endAlike(evidence.labels[child], evidence.labels[parent]) &&
        !signs.some(({ at, least }) => at(row) > least),
    )
  })
  return { ...ranking, isTopic }
}
