import { groupBy } from '../../order'
import type { Hierarchy } from '../hierarchy'
import type { ConceptId, Link, Relation } from '../model'

export interface Question {
  child: ConceptId
  parent: ConceptId
  /** What the path must amount to: a kind if all its links are kinds, and otherwise a part or a topic. Any when absent. */
  relation?: Relation
}

/** Every concept after all of its parents, and each branch in one run as far as that allows. */
export function topDown(hierarchy: Hierarchy): ConceptId[] {
  const waiting = new Map<ConceptId, number>()
  const ready: ConceptId[] = []
  for (const id of hierarchy.concepts.keys()) {
    waiting.set(id, hierarchy.parentLinks(id).length)
    if (waiting.get(id) === 0) ready.push(id)
  }
  const order: ConceptId[] = []
  for (let id; (id = ready.pop()) !== undefined;) {
    order.push(id)
    for (const { child } of hierarchy.childLinks(id)) {
      waiting.set(child, waiting.get(child)! - 1)
      if (waiting.get(child) === 0) ready.push(child)
    }
  }
  return order
}

/**
 * Finds paths of two or more links from each question's child up to its parent, and gives their first link.
 * A search for each question would take quadratic time on a deep taxonomy. Instead, 32 parents at a time are
 * bits that flow down, over only the stretch of concepts between them and the children that ask.
 */
export function findDetours<Asked extends Question>(
  hierarchy: Hierarchy,
  questions: Asked[],
  follows: (link: Link) => boolean = () => true,
): Map<Asked, Link> {
  const detours = new Map<Asked, Link>()
  if (questions.length === 0) return detours
  const order = topDown(hierarchy)
  const places = new Map(order.map((id, place) => [id, place]))
  const placeOf = (id: ConceptId): number => places.get(id)!
  const starts = new Int32Array(order.length + 1)
  const links = order.flatMap((id, place) => {
    const upward = hierarchy.parentLinks(id).filter(follows)
    starts[place + 1] = starts[place] + upward.length
    return upward
  })
  const parents = Int32Array.from(links, ({ parent }) => placeOf(parent))
  const partMasks = Int32Array.from(links, ({ relation }) => (relation && relation !== 'kind' ? -1 : 0))

  const possible = questions.filter(({ child, parent }) => placeOf(parent) < placeOf(child))
  const targets = Array.from(
    groupBy(possible, ({ parent }) => parent),
    ([target, asked]) => ({ target, top: placeOf(target), asked }),
  ).sort((a, b) => a.top - b.top)
  // The targets that each concept is, or is a kind of; and those that it is a part of.
  const kindOf = new Int32Array(order.length)
  const partOf = new Int32Array(order.length)
  const asKind = (link: number): number => kindOf[parents[link]] & ~partMasks[link]
  const asPart = (link: number): number => partOf[parents[link]] | (kindOf[parents[link]] & partMasks[link])

  for (let next = 0; next < targets.length; next += 32) {
    const batch = targets.slice(next, next + 32)
    const first = batch[0].top
    let last = first
    batch.forEach(({ top, asked }, bit) => {
      kindOf[top] = 1 << bit
      for (const { child } of asked) last = Math.max(last, placeOf(child))
    })
    for (let place = first; place < last; place++) {
      for (let link = starts[place]; link < starts[place + 1]; link++) {
        kindOf[place] |= asKind(link)
        partOf[place] |= asPart(link)
      }
    }
    batch.forEach(({ target, asked }, bit) => {
      for (const question of asked) {
        const place = placeOf(question.child)
        for (let link = starts[place]; link < starts[place + 1] && !detours.has(question); link++) {
          const reached =
            (question.relation === 'part' ? 0 : asKind(link)) |
            (question.relation === 'kind' ? 0 : asPart(link))
          if (reached & (1 << bit) && links[link].parent !== target) detours.set(question, links[link])
        }
      }
    })
    kindOf.fill(0, first, last)
    partOf.fill(0, first, last)
  }
  return detours
}
