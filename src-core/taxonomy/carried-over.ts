import { counted, firstOf } from '../wording'
import type { Change } from './change'
import { rowKey } from './changes-between'
import type { Hierarchy } from './hierarchy'
import type { ConceptId, Link } from './model'

/**
 * In sentences, what becomes of the concepts that an edit does not name. It is read from the planned changes,
 * so a dialog cannot promise something else than the edit does.
 */
export function carriedOver(hierarchy: Hierarchy, changes: Change[], named: ConceptId[]): string[] {
  const name = (id: ConceptId): string => `“${hierarchy.label(id)}”`
  const isNamed = new Set(named)
  const outcomes = new Map<string, { before?: Link; after?: Link }>()
  for (const { table, before, after } of changes) {
    if (table !== 'links') continue
    const link = (after ?? before)!
    const key = rowKey(link)
    if (!isNamed.has(link.child))
      outcomes.set(key, { before: (outcomes.get(key) ?? { before }).before, after })
  }

  const stands = (link?: Link): link is Link => link !== undefined && link.status !== 'rejected'
  const arrivals = new Map<ConceptId, Link[]>()
  const stranded = new Set<ConceptId>()
  for (const { before, after } of outcomes.values()) {
    if (stands(before) && !stands(after)) stranded.add(before.child)
    if (stands(after) && !stands(before) && !arrivals.get(after.parent)?.push(after))
      arrivals.set(after.parent, [after])
  }

  const list = (ids: ConceptId[]): string => firstOf(ids.map(name), 3, ', ')
  const sentences = [...arrivals].map(([parent, links]) => {
    for (const { child } of links) stranded.delete(child)
    const accepted = links.filter(({ status }) => status === 'accepted').length
    const standing =
      accepted === links.length
        ? 'still accepted'
        : accepted === 0
          ? 'still to be reviewed'
          : `with ${counted(accepted, 'link')} still accepted`
    const children = links.map(({ child }) => child)
    return `${list(children)} ${links.length === 1 ? 'goes' : 'go'} under ${name(parent)}, ${standing}.`
  })
  if (stranded.size > 0)
    sentences.push(`${list([...stranded])} ${stranded.size === 1 ? 'loses' : 'lose'} this parent.`)
  return sentences.length > 4
    ? [...sentences.slice(0, 3), `And so on for ${counted(sentences.length - 3, 'other parent')}.`]
    : sentences
}
