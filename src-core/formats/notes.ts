import { counted, firstOf, grouped } from '../wording'
import { localName } from './iri'
import { compareText } from '../order'

/** What could not be kept, one sentence for each kind of loss, however often and in whatever order it occurs. */
export class Notes {
  private readonly cases = new Map<string, string[]>()
  private readonly said: string[] = []
  private readonly unkept = new Map<string, number>()

  /** The heading describes all the cases: "Links left out because one end is not declared". */
  add(heading: string, example: string): void {
    const examples = this.cases.get(heading)
    if (examples) examples.push(example)
    else this.cases.set(heading, [example])
  }

  /** A sentence that stands by itself. */
  say(sentence: string): void {
    this.said.push(sentence)
  }

  /** A statement of a kind that a taxonomy has no place for. An IRI is told by its last part. */
  skip(name: string, count = 1): void {
    const kind = name.includes('://') ? localName(name) : name
    if (count > 0) this.unkept.set(kind, (this.unkept.get(kind) ?? 0) + count)
  }

  /** `fate` says what became of the statements that were skipped. */
  sentences(fate = 'Not kept'): string[] {
    const sentences = [...this.cases]
      .map(([heading, examples]) => `${heading} (${grouped(examples.length)}): ${firstOf(examples.sort())}.`)
      .sort()
      .concat(this.said)
    if (this.unkept.size === 0) return sentences
    const kinds = [...this.unkept].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]))
    const total = kinds.reduce((sum, [, count]) => sum + count, 0)
    const listed = kinds.map(([kind, count]) => `${kind} (${grouped(count)})`)
    return [...sentences, `${fate}, ${counted(total, 'statement')}: ${firstOf(listed, 30, ', ')}.`]
  }
}
