import type { CellValue, Sheet } from '../formats/workbook'
import { joinList } from '../io/cells'
import type { Hierarchy } from '../taxonomy/hierarchy'
import type { ConceptId } from '../taxonomy/model'
import { countByPeriod, periodName, periodsOf } from './by-year'
import { RollUp, themesOf } from './roll-up'
import type { TaggedDocument } from './tag-task'

type Row = CellValue[]

const columns = ['id', 'title', 'concepts', 'broader']

/** A column for each of thousands of concepts would be of no use in a spreadsheet. */
const mostThemes = 50

/** The document-by-concept table. The documents' terms are places in `ids`. */
export class TagTable {
  private readonly places: Map<ConceptId, number>
  private readonly labels: string[]
  private readonly ancestors: number[][] = []

  constructor(
    private readonly hierarchy: Hierarchy,
    private readonly ids: ConceptId[],
    private readonly documents: TaggedDocument[],
  ) {
    this.places = new Map(ids.map((id, place) => [id, place]))
    this.labels = ids.map((id) => joinList([hierarchy.label(id)]))
  }

  /** A header, then a row a document. */
  rows(): Row[] {
    return [columns, ...this.documents.map((document) => this.rowOf(document))]
  }

  /** The rows with citations and a 1 under each of their themes; the concepts' counts; the themes by year. */
  sheets(): Sheet[] {
    const { hierarchy, ids, documents } = this
    const lists = ids.map((): number[] => [])
    documents.forEach(({ terms }, number) => terms.forEach((term) => lists[term].push(number)))
    const postings = lists.map((list) => Int32Array.from(list))
    const rollUp = new RollUp(hierarchy, documents.length, (id) => postings[this.places.get(id)!])
    const largestFirst = (a: ConceptId, b: ConceptId): number => rollUp.count(b) - rollUp.count(a)
    const themes = themesOf(hierarchy).sort(largestFirst).slice(0, mostThemes)
    const members = themes.map((id) => new Set(rollUp.documents(id)))
    const years = documents.map(({ year }) => year ?? 0)
    const periods = periodsOf(years, Infinity)
    const label = (id: ConceptId): string => hierarchy.label(id)
    const byDocument = documents.map((document, number) => [
      ...this.rowOf(document),
      document.year,
      document.authors,
      document.source,
      document.doi,
      ...members.map((set) => (set.has(number) ? 1 : undefined)),
    ])
    const byConcept = [...ids]
      .sort(largestFirst)
      .map((id) => [
        label(id),
        joinList(hierarchy.parentLinks(id).map(({ parent }) => label(parent))),
        rollUp.own(id).length,
        rollUp.count(id),
      ])
    const byYear = themes.map((id, at) => [
      label(id),
      members[at].size,
      ...countByPeriod(members[at], years, periods),
    ])
    return [
      sheetOf(
        'Documents',
        [...columns, 'year', 'authors', 'source', 'doi', ...themes.map(label)],
        [20, 60, 40, 30, 8, 24, 24, 24],
        byDocument,
      ),
      sheetOf('Concepts', ['concept', 'parents', 'mentioned in', 'with narrower'], [36, 36], byConcept),
      sheetOf('Themes by year', ['theme', 'documents', ...periods.map(periodName)], [36], byYear),
    ]
  }

  private rowOf({ id, title, terms }: TaggedDocument): Row {
    const broader = new Set<number>()
    for (const term of terms) for (const ancestor of this.ancestorsOf(term)) broader.add(ancestor)
    const listed = (places: Iterable<number>): string =>
      Array.from(places, (place) => this.labels[place]).join('|')
    return [id, title, listed(terms), listed(broader)]
  }

  /** Nearest first. */
  private ancestorsOf(place: number): number[] {
    if (this.ancestors[place]) return this.ancestors[place]
    const reached = new Set([this.ids[place]])
    for (const id of reached) for (const { parent } of this.hierarchy.parentLinks(id)) reached.add(parent)
    return (this.ancestors[place] = [...reached].slice(1).map((id) => this.places.get(id)!))
  }
}

function sheetOf(name: string, header: string[], firstWidths: number[], rows: Row[]): Sheet {
  return {
    name,
    rows: [header.map((value) => ({ value, fontWeight: 'bold' as const })), ...rows],
    widths: header.map((value, column) => firstWidths[column] ?? Math.min(30, value.length + 4)),
  }
}
