import type { Change } from './change'
import type { Concept, ConceptId, Link, Metadata, RetiredConcept, Taxonomy } from './model'

type LinkIndex = Map<ConceptId, Map<ConceptId, Link>>

/** A taxonomy indexed for look-up and change. Rows are replaced, never mutated. No walk recurses. */
export class Hierarchy {
  metadata: Metadata
  readonly concepts = new Map<ConceptId, Concept>()
  readonly retired = new Map<ConceptId, RetiredConcept>()
  private readonly byChild: LinkIndex = new Map()
  private readonly byParent: LinkIndex = new Map()

  constructor(taxonomy: Taxonomy) {
    this.metadata = taxonomy.metadata
    for (const concept of taxonomy.concepts) this.concepts.set(concept.id, concept)
    for (const concept of taxonomy.retired) this.retired.set(concept.id, concept)
    for (const link of taxonomy.links) this.index(link)
  }

  toTaxonomy(): Taxonomy {
    return {
      metadata: this.metadata,
      concepts: Array.from(this.concepts.values(), (concept) => this.withLiveCandidates(concept)),
      links: [...this.links()],
      retired: [...this.retired.values()],
    }
  }

  hasUsed(id: ConceptId): boolean {
    return this.concepts.has(id) || this.retired.has(id)
  }

  label(id: ConceptId): string {
    return (this.concepts.get(id) ?? this.retired.get(id))?.label ?? id
  }

  link(child: ConceptId, parent: ConceptId): Link | undefined {
    return this.byChild.get(child)?.get(parent)
  }

  /** Every link, rejected ones too. */
  *links(): Generator<Link> {
    for (const links of this.byChild.values()) yield* links.values()
  }

  /** Every link that starts or ends at the concept, rejected ones too. */
  linksTouching(id: ConceptId): Link[] {
    return [...(this.byChild.get(id)?.values() ?? []), ...(this.byParent.get(id)?.values() ?? [])]
  }

  /** The proposed and accepted links to the concept's parents. */
  parentLinks(id: ConceptId): Link[] {
    return standing(this.byChild.get(id))
  }

  /** The proposed and accepted links from the concept's children. */
  childLinks(id: ConceptId): Link[] {
    return standing(this.byParent.get(id))
  }

  rejectedParents(id: ConceptId): ConceptId[] {
    const links = [...(this.byChild.get(id)?.values() ?? [])]
    return links.filter(({ status }) => status === 'rejected').map(({ parent }) => parent)
  }

  hasChildren(id: ConceptId): boolean {
    for (const link of this.byParent.get(id)?.values() ?? []) if (link.status !== 'rejected') return true
    return false
  }

  /** The concept and everything below it. */
  subtree(id: ConceptId): Set<ConceptId> {
    const reached = new Set([id])
    for (const member of reached) for (const link of this.childLinks(member)) reached.add(link.child)
    return reached
  }

  /** The shortest chain of links from a concept up to an ancestor; empty when they are the same. */
  pathUp(from: ConceptId, to: ConceptId, follows: (link: Link) => boolean = () => true): Link[] | undefined {
    const reachedBy = new Map<ConceptId, Link | undefined>([[from, undefined]])
    for (const id of reachedBy.keys()) {
      if (id === to) {
        const path: Link[] = []
        for (let link = reachedBy.get(id); link; link = reachedBy.get(link.child)) path.push(link)
        return path.reverse()
      }
      for (const link of this.parentLinks(id)) {
        if (!reachedBy.has(link.parent) && follows(link)) reachedBy.set(link.parent, link)
      }
    }
    return undefined
  }

  apply(changes: Change[]): void {
    for (const { table, before, after } of changes) {
      if (table === 'concepts') replaceRow(this.concepts, before, after)
      else if (table === 'retired') replaceRow(this.retired, before, after)
      else if (after) this.index(after)
      else if (before) {
        this.byChild.get(before.child)?.delete(before.parent)
        this.byParent.get(before.parent)?.delete(before.child)
      }
    }
  }

  /** Deleting a concept does not rewrite all the rows that name it as a candidate. */
  private withLiveCandidates(concept: Concept): Concept {
    const candidates = concept.candidates?.filter(({ parent }) => this.concepts.has(parent))
    return candidates?.length === concept.candidates?.length ? concept : { ...concept, candidates }
  }

  private index(link: Link): void {
    put(this.byChild, link.child, link.parent, link)
    put(this.byParent, link.parent, link.child, link)
  }
}

function put(index: LinkIndex, first: ConceptId, second: ConceptId, link: Link): void {
  index.set(first, (index.get(first) ?? new Map<ConceptId, Link>()).set(second, link))
}

function standing(links: Map<ConceptId, Link> | undefined): Link[] {
  const found: Link[] = []
  if (links) for (const link of links.values()) if (link.status !== 'rejected') found.push(link)
  return found
}

function replaceRow<Row extends { id: ConceptId }>(
  rows: Map<ConceptId, Row>,
  before?: Row,
  after?: Row,
): void {
  if (after) rows.set(after.id, after)
  else if (before) rows.delete(before.id)
}
