import type { Hierarchy } from '../taxonomy/hierarchy'
import type { Ranking } from '../taxonomy/ranking'
import { contradictedBelow } from '../taxonomy/review-queue'
import { counted, grouped } from '../wording'
import { listLine } from './draft-report'

/** Scores the imported links, in place, and reports on them. */
export function auditImportedLinks(
  hierarchy: Hierarchy,
  { conceptIds, acceptedScores = [] }: Ranking,
): string[] {
  const doubted: { text: string; confidence: number }[] = []
  let [audited, silent] = [0, 0]
  for (const { child, parent, confidence, entropy, finding } of acceptedScores) {
    const link = hierarchy.link(conceptIds[child], conceptIds[parent])
    if (link?.status !== 'accepted' || link.decided !== 'import') continue
    const estimate = hierarchy.estimates.get(link.child)
    const scores = { ...estimate?.scores, [link.parent]: { confidence, entropy } }
    // A low score flags a link. One to a likely ancestor, or on which nothing is known, must not have that.
    if (finding !== 'contradicted' && confidence < contradictedBelow) delete scores[link.parent]
    hierarchy.estimates.set(link.child, { ...estimate, id: link.child, scores })
    audited++
    if (finding === 'no evidence') silent++
    if (finding === 'contradicted')
      doubted.push({ text: `${hierarchy.label(link.child)} → ${hierarchy.label(link.parent)}`, confidence })
  }
  if (audited === 0) return ['There are no imported links to audit.']
  const supported = audited - silent - doubted.length
  return [
    `Audited ${counted(audited, 'imported link')}: the evidence bears out ${grouped(supported)} and speaks ` +
      `against ${grouped(doubted.length)}. There is no evidence on ${grouped(silent)}.`,
    ...listLine(
      'Imported links that the evidence speaks against',
      doubted.sort((a, b) => a.confidence - b.confidence).map(({ text }) => text),
    ),
  ]
}
