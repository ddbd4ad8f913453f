import type { Graph } from '../rdf/graph'
import type { Node } from '../rdf/nodes'
import { isBlank, type Triple } from '../rdf/triple'
import type { Span } from './splices'

/** So many cases show a habit as well as all of them would. */
export const sampleSize = 200

export function commonest<Item>(items: Iterable<Item>): Item | undefined {
  const counts = new Map<Item, number>()
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0]
}

export function isUsual<Item>(items: Item[], holds: (item: Item) => unknown, share = 0.5): boolean {
  return items.filter(holds).length > items.length * share
}

/** Items from all over the list, since a file's start is often unlike the rest. */
export function sampleOf<Item>(items: Item[]): Item[] {
  const step = Math.ceil(items.length / sampleSize)
  return items.filter((_, index) => index % step === 0)
}

/** The order in which a file gives the properties of a subject. */
export class PropertyOrder {
  private readonly leads = new Map<string, Map<string, number>>()

  constructor(private readonly graph: Graph) {}

  /** How many of a subject's present properties go before a new one. */
  placeOf(property: string, present: string[]): number {
    const leads = this.leadsOver(property)
    const same = present.lastIndexOf(property)
    if (same >= 0) return same + 1
    if (!present.some((other) => (leads.get(other) ?? 0) < 0)) return present.length
    return present.findLastIndex((other) => (leads.get(other) ?? 0) > 0) + 1
  }

  /** For each other property, how much more often it comes before this one than after. */
  private leadsOver(property: string): Map<string, number> {
    let leads = this.leads.get(property)
    if (leads) return leads
    this.leads.set(property, (leads = new Map()))
    for (const { subject } of sampleOf(this.graph.triples.filter((triple) => triple.property === property))) {
      const order = [...new Set(this.graph.about(subject).map((triple) => triple.property))]
      const own = order.indexOf(property)
      for (const [at, other] of order.entries())
        leads.set(other, (leads.get(other) ?? 0) + Math.sign(own - at))
    }
    return leads
  }
}

export interface Block extends Span {
  subject: string
}

/** Where new blocks go among a file's own, and what stands above each. */
export class BlockPlaces {
  private hasAnnotations?: boolean
  private readonly kin = new Map<string | undefined, { indexes: number[]; isSorted: boolean; gap: Gap }>()

  constructor(
    private readonly text: string,
    private readonly blocks: Block[],
    private readonly graph: Graph,
  ) {}

  /** Among blocks of its type: in order if they are sorted, else last. An annotation follows what it annotates. */
  placeOf(
    { subject, properties }: Node,
    typeOf: (subject: string) => string | undefined,
  ): { after: number; gap: string } {
    const owner = properties.find(({ triple }) => triple.property === 'owl:annotatedSource')?.triple.value
    const key = owner ?? subject
    const { indexes, isSorted, gap } = this.kinOf(typeOf(key))
    const own =
      owner && this.graph.bySubject.has(owner)
        ? this.blocks.findIndex((block) => block.subject === owner)
        : -1
    const before = isSorted ? indexes.findLast((index) => this.blocks[index].subject < key) : undefined
    let at = own >= 0 ? own : (before ?? indexes.at(-1) ?? this.blocks.length - 1)
    while (isBlank(this.blocks[at + 1]?.subject ?? '')) at++
    return { after: this.blocks[at].end, gap: isBlank(subject) ? gap.plain : gap.above(subject) }
  }

  /** In a file with no annotated statements to imitate, the marks of a link take one line. */
  isOneLine({ properties }: Node): boolean {
    const annotates = ({ property }: Triple): boolean => property === 'owl:annotatedSource'
    return (
      properties.some(({ triple }) => annotates(triple)) &&
      !(this.hasAnnotations ??= this.graph.triples.some(annotates))
    )
  }

  private kinOf(type: string | undefined): { indexes: number[]; isSorted: boolean; gap: Gap } {
    let kin = this.kin.get(type)
    if (kin) return kin
    const { blocks, graph } = this
    const named = [...blocks.keys()].filter((index) => !isBlank(blocks[index].subject))
    const indexes = named.filter((index) => graph.value(blocks[index].subject, 'rdf:type') === type)
    const steps = indexes.slice(1).map((index, at) => blocks[indexes[at]].subject <= blocks[index].subject)
    kin = {
      indexes,
      isSorted: isUsual(steps, Boolean, 0.9),
      gap: this.usualGap(indexes.length > 1 ? indexes : named),
    }
    this.kin.set(type, kin)
    return kin
  }

  /** Protégé puts a comment with the IRI above each block. */
  private usualGap(indexes: number[]): Gap {
    const gaps = sampleOf(indexes.filter((index) => index > 0)).map((index) => {
      const { start, subject } = this.blocks[index]
      const between = this.text.slice(this.blocks[index - 1].end, start)
      return between.replace(/^[^\r\n]*(\r\n|\r|\n|$)/, '').replaceAll(subject, '\0')
    })
    const gap = commonest(gaps.filter((each) => each.includes('\0') || !each.trim())) ?? ''
    const plain = gap.includes('\0') ? /[ \t]*$/.exec(gap)![0] : gap
    // An XML comment cannot hold two hyphens.
    return { plain, above: (subject) => (subject.includes('--') ? plain : gap.split('\0').join(subject)) }
  }
}

/** What stands between the line on which a block ends and the next block. */
interface Gap {
  plain: string
  above(subject: string): string
}
