import type { ConceptId, Link } from './model'
import { groupBy } from '../order'

export interface BrokenCycle {
  /** Each is a child of the next, and the last of the first. The link from the first is the one left out. */
  members: ConceptId[]
  dropped: Link
}

/** Past this many, a report of a cycle's members helps nobody, and all the reports could fill the memory. */
const listedMembers = 100

/**
 * The links to leave out so that no cycle remains. A depth-first walk goes down from the top concepts, and
 * drops each link that leads back up, unless an unreviewed link of the same cycle can go in its place. The
 * answer depends on the order of `links` alone, so sort them first.
 */
export function breakCycles(links: Link[]): BrokenCycle[] {
  const below = groupBy(links, ({ parent }) => parent)
  const children = new Set(links.map(({ child }) => child))
  const parents = [...below.keys()]
  const walked = new Map<ConceptId, number>()
  const finished = new Set<ConceptId>()
  const broken: BrokenCycle[] = []

  for (const start of [...parents.filter((id) => !children.has(id)), ...parents]) {
    if (finished.has(start)) continue
    const path: Link[] = []
    const guesses: number[] = []
    const depths = new Map([[start, 0]])
    const retreat = (): void => {
      const link = path.pop()!
      if (link.status === 'proposed') guesses.pop()
      depths.delete(link.child)
    }
    while (!finished.has(start)) {
      const id = path.at(-1)?.child ?? start
      const link = below.get(id)?.[walked.get(id) ?? 0]
      if (!link) {
        finished.add(id)
        if (path.length > 0) retreat()
      } else if (finished.has(link.child)) {
        walked.set(id, (walked.get(id) ?? 0) + 1)
      } else {
        const first = depths.get(link.child)
        if (link.status === 'proposed') guesses.push(path.length)
        path.push(link)
        if (first === undefined) {
          depths.set(link.child, path.length)
          continue
        }
        const guess = guesses.at(-1) ?? -1
        const weakest = guess >= first ? guess : path.length - 1
        const dropped = path[weakest]
        broken.push({ dropped, members: membersOf(path, first, weakest) })
        walked.set(dropped.parent, (walked.get(dropped.parent) ?? 0) + 1)
        while (path.length > weakest) retreat()
        depths.set(link.child, first)
      }
    }
  }
  return broken
}

function membersOf(path: Link[], first: number, weakest: number): ConceptId[] {
  const length = path.length - first
  return Array.from(
    { length: Math.min(length, listedMembers) },
    (_, step) => path[first + ((weakest - first - step + length) % length)].child,
  )
}
