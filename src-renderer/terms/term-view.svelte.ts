import type { ListedTerm } from '@core/terms/term'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'
import { termUsesOf } from './term-uses.svelte'

type TermFilter = 'all' | 'included' | 'excluded' | 'absent'
export type TermOrder = 'listed' | 'label' | 'most' | 'fewest'

const collator = new Intl.Collator(undefined, { numeric: true })

/** Which terms the table shows, and which of those are selected. */
class TermView {
  search = $state('')
  filter = $state<TermFilter>('all')
  order = $state<TermOrder>('listed')
  /** The label of the row that the keys act from. */
  cursor = $state<string>()
  readonly shown: ListedTerm[]
  /** Never a term that is out of sight, so that no bulk edit surprises. */
  readonly selected: ListedTerm[]
  private marked = $state.raw<ReadonlySet<string>>(new Set())
  private anchor?: string

  constructor(session: Session) {
    const uses = termUsesOf(session)
    const documentsOf = (term: ListedTerm): number | undefined => uses.of(term)?.documents
    const filters: Record<TermFilter, (term: ListedTerm) => boolean> = {
      all: () => true,
      included: (term) => term.included,
      excluded: (term) => !term.included,
      absent: (term) => documentsOf(term) === 0,
    }
    this.shown = $derived.by(() => {
      const search = this.search.trim().toLowerCase()
      const holds = (name: string): boolean => name.toLowerCase().includes(search)
      const terms = session.terms
        .filter(filters[this.filter])
        .filter(({ label, synonyms }) => !search || holds(label) || synonyms.some(holds))
      if (this.order === 'listed') return terms
      if (this.order === 'label') return terms.sort((a, b) => collator.compare(a.label, b.label))
      const sign = this.order === 'most' ? -1 : 1
      return terms
        .map((term) => ({ term, documents: documentsOf(term) ?? 0 }))
        .sort((a, b) => sign * (a.documents - b.documents))
        .map(({ term }) => term)
    })
    this.selected = $derived(this.shown.filter(({ label }) => this.marked.has(label)))
  }

  isSelected({ label }: ListedTerm): boolean {
    return this.marked.has(label)
  }

  placeOf(label: string | undefined): number {
    return this.shown.findIndex((term) => term.label === label)
  }

  select(label: string, how: 'only' | 'toggle' | 'range' = 'only'): void {
    const [from, to] = [this.placeOf(this.anchor), this.placeOf(label)].sort((a, b) => a - b)
    this.cursor = label
    if (how === 'range' && from >= 0) return this.selectAll(this.shown.slice(from, to + 1))
    const others = how === 'toggle' ? [...this.marked].filter((each) => each !== label) : []
    this.marked = new Set(how === 'toggle' && this.marked.has(label) ? others : [...others, label])
    this.anchor = label
  }

  selectAll(terms = this.shown): void {
    this.marked = new Set(terms.map(({ label }) => label))
  }
}

export const termViewOf = perSession((session) => new TermView(session))
