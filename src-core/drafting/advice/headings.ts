import type { ConceptId } from '../../taxonomy/model'
import type { Ranking } from '../../taxonomy/ranking'
import { noParent } from '../evidence/evidence'
import { looseKey } from './names'
import { entropyAmong, type Distribution } from './options'
import type { Answer } from './trust'

export interface AdvisedHeading {
  label: string
  /** The listed term directly above it. */
  parent?: ConceptId
  /** Or the heading directly above it, which comes earlier in the list. */
  within?: number
  /** Of that link. */
  confidence: number
  members: { concept: ConceptId; confidence: number; entropy: number }[]
}

/** The chance that a line belongs under its heading, by its marks of doubt. */
const sureness = [0.97, 0.8, 0.6]

/**
 * The headings that the answers put terms under. A heading below a term stands between that term and its children,
 * so their links are taken out of `ranking`.
 */
export function advisedHeadings(
  ranking: Ranking,
  witnesses: Map<number, Answer[]>,
  chances: Map<number, Distribution>,
): AdvisedHeading[] {
  const headings: AdvisedHeading[] = []
  const known = new Map<string, { at: number; below: number }>()
  for (const [term, answers] of witnesses) {
    const parent = ranking.parent[term]
    const placement = answers
      .flatMap(({ placements, trust }) => (trust.groups ? placements.get(term)! : []))
      .find(({ headings, ancestors }) => headings.length > 0 && (ancestors[0] ?? noParent) === parent)
    const keys = placement?.headings.map(({ label }) => looseKey(label)) ?? []
    // Labels are unique, so a heading that two answers put below different terms keeps its first place.
    if (!placement || keys.some((key) => (known.get(key)?.below ?? parent) !== parent)) continue

    let within: number | undefined
    for (let level = keys.length - 1; level >= 0; level--) {
      const { label, doubt } = placement.headings[level]
      if (!known.has(keys[level])) {
        const above = within === undefined ? { parent: ranking.conceptIds[parent] } : { within }
        known.set(keys[level], { at: headings.length, below: parent })
        headings.push({ label, ...above, confidence: sureness[doubt], members: [] })
      }
      within = known.get(keys[level])!.at
    }
    const places = chances.get(term) ?? new Map([[parent, sureness[placement.doubt + 1] ?? 0.5]])
    headings[within!].members.push({
      concept: ranking.conceptIds[term],
      confidence: places.get(parent)! * sureness[0],
      entropy: entropyAmong(places),
    })
    ranking.parent[term] = noParent
  }
  return headings
}
