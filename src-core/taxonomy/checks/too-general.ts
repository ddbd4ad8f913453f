import { counted, grouped } from '../../wording'
import type { Hierarchy } from '../hierarchy'
import type { ConceptId } from '../model'
import { topDown } from './detours'
import { quoted, type Finding } from './finding'

const leastDocuments = 20
const leastRatio = 5

/** Concepts that occur in far more documents than any ancestor, unless the curator placed them one by one. */
export function tooGeneral(hierarchy: Hierarchy): Finding[] {
  const findings: Finding[] = []
  const commonestDownTo = new Map<ConceptId, number>()
  for (const id of topDown(hierarchy)) {
    const { label, documentCount = 0 } = hierarchy.concepts.get(id)!
    const links = hierarchy.parentLinks(id)
    const above = links.reduce((most, { parent }) => Math.max(most, commonestDownTo.get(parent)!), 0)
    commonestDownTo.set(id, Math.max(above, documentCount))
    // Ancestors that never occur are headings, whose counts say nothing.
    if (above === 0 || documentCount < Math.max(leastDocuments, above * leastRatio)) continue
    if (links.some(({ status, decided = 'single' }) => status === 'accepted' && decided === 'single'))
      continue
    const { parent } = links[0]
    findings.push({
      check: 'too-general',
      message: `${quoted(label)}, under ${quoted(hierarchy.label(parent))}, occurs in ${counted(documentCount, 'document')}; nothing above it occurs in more than ${grouped(above)}.`,
      concepts: [id, parent],
      fixes: [
        { label: 'Swap', edit: { type: 'swap', child: id, parent } },
        { label: 'Accept link', edit: { type: 'accept', child: id, parent } },
      ],
    })
  }
  return findings
}
