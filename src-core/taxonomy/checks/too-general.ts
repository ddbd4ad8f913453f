import { counted, grouped } from '../../wording'
import type { Hierarchy } from '../hierarchy'
import type { ConceptId } from '../model'
import { topDown } from './detours'
import { quoted, type Finding } from './finding'

const leastDocuments = 20
const leastRatio = 5

/**
 * Concepts that by themselves outweigh all the rest of their parent's branch in the corpus, unless the curator
 * placed them one by one. The parent's own count is not enough to go by: headings are rarely written out.
 */
export function tooGeneral(hierarchy: Hierarchy): Finding[] {
  const masses = new Map<ConceptId, number>()
  const massOf = (id: ConceptId): number => masses.get(id) ?? 0
  for (const id of topDown(hierarchy).reverse()) {
    masses.set(id, massOf(id) + (hierarchy.estimates.get(id)?.documentCount ?? 0))
    for (const { parent } of hierarchy.parentLinks(id)) masses.set(parent, massOf(parent) + massOf(id))
  }

  const findings: Finding[] = []
  for (const { id, label } of hierarchy.concepts.values()) {
    const documentCount = hierarchy.estimates.get(id)?.documentCount ?? 0
    if (documentCount < leastDocuments) continue
    const links = hierarchy.parentLinks(id)
    const rest = links.reduce((most, { parent }) => Math.max(most, massOf(parent) - massOf(id)), 0)
    const outweighs = rest > 0 && documentCount >= rest * leastRatio
    if (
      !outweighs ||
      links.some(({ status, decided = 'single' }) => status === 'accepted' && decided === 'single')
    )
      continue
    const { parent } = links[0]
    findings.push({
      check: 'too-general',
      message: `${quoted(label)} occurs in ${counted(documentCount, 'document')}, but its parent ${quoted(hierarchy.label(parent))} and all else below that in at most ${grouped(rest)}.`,
      concepts: [id, parent],
      fixes: [
        { label: 'Swap', edit: { type: 'swap', child: id, parent } },
        { label: 'Accept link', edit: { type: 'accept', child: id, parent } },
      ],
    })
  }
  return findings
}
