import { bisectLeft } from 'd3-array'
import type { Hierarchy } from '../taxonomy/hierarchy'
import type { ConceptId } from '../taxonomy/model'
import { orderedChildren } from '../taxonomy/tree-order'

const none = new Int32Array()

/**
 * The documents of concepts, rolled up one state of a hierarchy: a document counts once for a concept, however many
 * ways lead up to it. Answers are worked out when asked for, so an edit costs only what is on screen.
 */
export class RollUp {
  private readonly counts = new Map<ConceptId, number>()
  /** By document, the last walk that met it. */
  private metIn?: Int32Array
  private walks = 0

  /** `postingsOf` gives the documents that mention a concept itself, ascending. */
  constructor(
    private readonly hierarchy: Hierarchy,
    readonly documentCount: number,
    private readonly postingsOf: (id: ConceptId) => Int32Array | undefined,
  ) {}

  own(id: ConceptId): Int32Array {
    return this.postingsOf(id) ?? none
  }

  /** Of the concept and everything below it. */
  count(id: ConceptId): number {
    if (!this.hierarchy.hasChildren(id)) return this.own(id).length
    if (!this.counts.has(id)) this.counts.set(id, this.walk(this.hierarchy.subtree(id)))
    return this.counts.get(id)!
  }

  /** Those that `count` counts, ascending. */
  documents(id: ConceptId): number[] {
    this.walk(this.hierarchy.subtree(id))
    return this.where(true)
  }

  /** The documents that mention no concept. */
  uncovered(): number[] {
    this.walk(this.hierarchy.concepts.keys())
    return this.where(false)
  }

  /** The concepts that have no document, even below them. */
  unused(): ConceptId[] {
    const ids = [...this.hierarchy.concepts.keys()]
    const used = new Set(ids.filter((id) => this.own(id).length > 0))
    for (const id of used) for (const { parent } of this.hierarchy.parentLinks(id)) used.add(parent)
    return ids.filter((id) => !used.has(id))
  }

  /** The concepts that a document mentions. */
  conceptsOf(document: number): ConceptId[] {
    return [...this.hierarchy.concepts.keys()].filter((id) => holds(this.own(id), document))
  }

  private walk(concepts: Iterable<ConceptId>): number {
    const metIn = (this.metIn ??= new Int32Array(this.documentCount))
    const walk = ++this.walks
    let count = 0
    for (const id of concepts) {
      const postings = this.own(id)
      for (let at = 0; at < postings.length; at++) {
        if (metIn[postings[at]] !== walk) count++
        metIn[postings[at]] = walk
      }
    }
    return count
  }

  private where(met: boolean): number[] {
    const found: number[] = []
    this.metIn!.forEach((walk, document) => (walk === this.walks) === met && found.push(document))
    return found
  }
}

function holds(ascending: Int32Array, wanted: number): boolean {
  return ascending[bisectLeft(ascending, wanted)] === wanted
}

/** The top-level concepts that have others below them. A single root is looked through, and a flat list is all themes. */
export function themesOf(hierarchy: Hierarchy): ConceptId[] {
  const tops = orderedChildren(hierarchy)
  const branches = tops.filter((id) => hierarchy.hasChildren(id))
  if (branches.length === 1) return orderedChildren(hierarchy, branches[0])
  return branches.length > 0 ? branches : tops
}
