import type { Concept, ConceptId } from '@core/taxonomy/model'
import { caseKey } from '@core/taxonomy/names'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'
import { termSourcesOf } from './term-sources.svelte'
import { termUsesOf } from './term-uses.svelte'

export type TermFilter = 'all' | 'new' | 'included' | 'excluded' | 'absent' | 'deleted'
export type TermOrder = 'listed' | 'label' | 'most' | 'fewest'

const collator = new Intl.Collator(undefined, { numeric: true })

/** Which concepts and suggestions the table shows, and which of those are selected. */
class TermView {
  search = $state('')
  filter = $state<TermFilter>('all')
  order = $state<TermOrder>('listed')
  /** The row that the keys act from. */
  cursor = $state<ConceptId>()
  /** The drafter's groups are no terms until the curator takes them on. */
  readonly terms: Concept[]
  readonly deleted: Concept[]
  readonly shown: Concept[]
  /** Never a term that is out of sight, so that no bulk edit surprises. */
  readonly selected: Concept[]
  private marked = $state.raw<ReadonlySet<ConceptId>>(new Set())
  private anchor?: ConceptId
  /** In the order first seen, so that a row stays under the pointer when it is ticked. */
  private readonly listed = new Set<ConceptId>()

  /** Unticking deletes a published concept. Its row stays, or a second click would hit the next one. */
  private readonly unticked = new Set<ConceptId>()

  constructor(private readonly session: Session) {
    const uses = termUsesOf(session)
    const documentsOf = (term: Concept): number | undefined => uses.of(term)?.documents
    const filters: Record<TermFilter, (term: Concept) => boolean> = {
      all: () => true,
      new: (term) => this.isNew(term),
      included: (term) => this.isIncluded(term),
      excluded: (term) => !this.isIncluded(term),
      absent: (term) => documentsOf(term) === 0,
      deleted: () => true,
    }
    this.terms = $derived.by(() => {
      const { concepts, suggestions } = session.hierarchy
      const unticked = new Map(
        this.deleted.flatMap((term) => (this.unticked.has(term.id) ? [[term.id, term]] : [])),
      )
      for (const id of [...concepts.keys(), ...suggestions.keys()]) this.listed.add(id)
      return [...this.listed]
        .flatMap((id) => concepts.get(id) ?? suggestions.get(id) ?? unticked.get(id) ?? [])
        .filter(({ status }) => !status)
    })
    this.deleted = $derived(
      [...session.hierarchy.retired.values()]
        .filter(({ replacedBy, status }) => !replacedBy && !status)
        .map((concept) => ({ ...concept, synonyms: concept.synonyms ?? [] })),
    )
    this.shown = $derived.by(() => {
      const terms = this.matching(this.filter === 'deleted' ? this.deleted : this.terms).filter(
        filters[this.filter],
      )
      if (this.order === 'listed') return terms
      if (this.order === 'label') return terms.sort((a, b) => collator.compare(a.label, b.label))
      const sign = this.order === 'most' ? -1 : 1
      return terms
        .map((term) => ({ term, documents: documentsOf(term) ?? 0 }))
        .sort((a, b) => sign * (a.documents - b.documents))
        .map(({ term }) => term)
    })
    this.selected = $derived(this.shown.filter(({ id }) => this.marked.has(id)))
  }

  keepInSight(ids: ConceptId[]): void {
    for (const id of ids) this.unticked.add(id)
  }

  matching(terms: Concept[]): Concept[] {
    const search = caseKey(this.search)
    const holds = (name: string): boolean => caseKey(name).includes(search)
    return terms.filter(
      ({ label, synonyms, formerLabels = [] }) =>
        !search || [label, ...synonyms, ...formerLabels].some(holds),
    )
  }

  isIncluded({ id }: Concept): boolean {
    return this.session.hierarchy.concepts.has(id)
  }

  isNew({ id }: Concept): boolean {
    const { arrival } = termSourcesOf(this.session)
    return arrival !== undefined && !arrival.isFirst && arrival.added.has(id)
  }

  isSelected({ id }: Concept): boolean {
    return this.marked.has(id)
  }

  placeOf(id: ConceptId | undefined): number {
    return this.shown.findIndex((term) => term.id === id)
  }

  select(id: ConceptId, how: 'only' | 'toggle' | 'range' = 'only'): void {
    const [from, to] = [this.placeOf(this.anchor), this.placeOf(id)].sort((a, b) => a - b)
    this.cursor = id
    if (how === 'range' && from >= 0) return this.selectAll(this.shown.slice(from, to + 1))
    const others = how === 'toggle' ? [...this.marked].filter((each) => each !== id) : []
    this.marked = new Set(how === 'toggle' && this.marked.has(id) ? others : [...others, id])
    this.anchor = id
  }

  selectAll(terms = this.shown): void {
    this.marked = new Set(terms.map(({ id }) => id))
  }
}

export const termViewOf = perSession((session) => new TermView(session))
