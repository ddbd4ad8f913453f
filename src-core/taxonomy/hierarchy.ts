import type { Advice } from './advice'
import { keyedTables, type Change, type KeyedTable, type RowOf } from './change'
import type {
  Concept,
  ConceptId,
  Estimate,
  Link,
  Metadata,
  RetiredConcept,
  Scores,
  Suggestion,
  Taxonomy,
} from './model'
import type { Verdict } from './verdict'

type LinkIndex = Map<ConceptId, Map<ConceptId, Link>>

/** A taxonomy indexed for look-up and change. Rows are replaced, never mutated. No walk recurses. */
export class Hierarchy {
  metadata: Metadata
  /** The language of `label`, for the concepts that have one in it. It changes no text. */
  displayLanguage?: string
  readonly concepts = new Map<ConceptId, Concept>()
  readonly retired = new Map<ConceptId, RetiredConcept>()
  readonly suggestions = new Map<ConceptId, Suggestion>()
  readonly estimates = new Map<ConceptId, Estimate>()
  readonly advice = new Map<string, Advice>()
  readonly verdicts = new Map<string, Verdict>()
  private readonly byChild: LinkIndex = new Map()
  private readonly byParent: LinkIndex = new Map()
  /** Made when first asked for. It only grows. */
  private byCandidate?: Map<ConceptId, Set<ConceptId>>
  /** Made when first asked for. */
  private tops?: Set<ConceptId>

  constructor(taxonomy: Taxonomy) {
    this.metadata = taxonomy.metadata
    for (const table of keyedTables)
      for (const row of taxonomy[table] ?? []) this.rows(table).set(row.id, row)
    for (const link of taxonomy.links) this.index(link)
  }

  toTaxonomy(): Taxonomy {
    return {
      metadata: this.metadata,
      concepts: [...this.concepts.values()],
      links: [...this.links()],
      retired: [...this.retired.values()],
      suggestions: [...this.suggestions.values()],
      estimates: [...this.estimates.values()],
      advice: [...this.advice.values()],
      verdicts: [...this.verdicts.values()],
    }
  }

  rows<Table extends KeyedTable>(table: Table): Map<string, RowOf<Table>> {
    return this[table] as Map<string, RowOf<Table>>
  }

  /** Whether it is more than a list of terms: it has been drafted, or has a link. */
  get isArranged(): boolean {
    return this.estimates.size > 0 || !this.links().next().done
  }

  hasUsed(id: ConceptId): boolean {
    return this.concepts.has(id) || this.retired.has(id) || this.suggestions.has(id)
  }

  label(id: ConceptId): string {
    const translated =
      this.displayLanguage && this.concepts.get(id)?.translations?.[this.displayLanguage]?.label
    return translated || this.ownLabel(id)
  }

  ownLabel(id: ConceptId): string {
    return (this.concepts.get(id) ?? this.retired.get(id) ?? this.suggestions.get(id))?.label ?? id
  }

  link(child: ConceptId, parent: ConceptId): Link | undefined {
    return this.byChild.get(child)?.get(parent)
  }

  /** Whether either stands under the other. */
  areLinked(first: ConceptId, second: ConceptId): boolean {
    return [this.link(first, second), this.link(second, first)].some(
      (link) => link && link.status !== 'rejected',
    )
  }

  /** What the drafter makes of a link, be it proposed or decided. */
  scores(link: Link): Scores {
    return link.status === 'proposed' ? link : (this.estimates.get(link.child)?.scores?.[link.parent] ?? {})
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

  /** The concepts that have no parent. */
  parentless(): ReadonlySet<ConceptId> {
    return (this.tops ??= new Set([...this.concepts.keys()].filter((id) => this.isParentless(id))))
  }

  /** The concepts that have children. */
  parents(): ConceptId[] {
    return [...this.byParent.keys()].filter((id) => this.hasChildren(id))
  }

  /** The concepts whose estimates name it as a candidate parent, and some whose earlier estimates did. */
  mayBeCandidateFor(parent: ConceptId): ReadonlySet<ConceptId> {
    if (!this.byCandidate) {
      this.byCandidate = new Map()
      for (const estimate of this.estimates.values()) this.indexCandidates(estimate)
    }
    return this.byCandidate.get(parent) ?? new Set()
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
      if (table === 'estimates' && after) this.indexCandidates(after)
      if (table !== 'links') {
        if (after) this.rows(table).set(after.id, after)
        else if (before) this.rows(table).delete(before.id)
      } else if (after) this.index(after)
      else if (before) {
        this.byChild.get(before.child)?.delete(before.parent)
        this.byParent.get(before.parent)?.delete(before.child)
      }
      if (table === 'concepts') this.indexTop((after ?? before)!.id)
      else if (table === 'links') this.indexTop((after ?? before)!.child)
    }
  }

  private isParentless(id: ConceptId): boolean {
    return this.concepts.has(id) && this.parentLinks(id).length === 0
  }

  private indexTop(id: ConceptId): void {
    this.tops?.[this.isParentless(id) ? 'add' : 'delete'](id)
  }

  private indexCandidates({ id, candidates = [] }: Estimate): void {
    const index = this.byCandidate
    if (index)
      for (const { parent } of candidates) index.set(parent, (index.get(parent) ?? new Set()).add(id))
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
