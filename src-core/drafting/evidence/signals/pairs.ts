import { noParent } from '../evidence'
import { families } from '../families'
import { shortlistLength, siblings, type SiblingReader } from '../families/siblings'
import type { ListAnalysis } from './analysis'
import type { PairReader } from './family'
import { SignalRows } from './rows'

/** Every family's signals for every term's shortlist. Drafting and training both read them here. */
export class PairSignals {
  readonly rows = new SignalRows(shortlistLength + 1)
  private readonly readers: { family: string; reader: PairReader }[]
  private readonly shortlister: SiblingReader
  private readonly termNames: Record<'child' | 'parent', string[]>

  constructor(private readonly analysis: ListAnalysis) {
    this.readers = families.flatMap(({ name, reader }) =>
      reader ? { family: name, reader: reader(analysis.data[name]) } : [],
    )
    this.shortlister = this.readers.find(({ family }) => family === siblings.name)!.reader as SiblingReader
    const named = (side: string): string[] =>
      analysis.terms.names.map((name) => name.replace('.', `.${side}.`))
    this.termNames = { child: named('child'), parent: named('parent') }
    // One row names the signals, even when there is no pair to write it for.
    for (const { reader } of this.readers) reader.focus(0)
    this.writeRow(0, 0)
  }

  /** Fills `rows` for a child, and gives the candidates that they are about. The last is `noParent`. */
  read(child: number): number[] {
    for (const { reader } of this.readers) reader.focus(child)
    const candidates = [...this.shortlister.shortlist(child), noParent]
    this.rows.clear()
    for (const parent of candidates) this.writeRow(child, parent)
    this.rows.finish()
    return candidates
  }

  private writeRow(child: number, parent: number): void {
    const { rows } = this
    const { list, terms } = this.analysis
    rows.family = 'setting'
    // This row stands for "no parent on the list".
    rows.put('noParent', +(parent === noParent))
    rows.copy(list.names, list.bytes, 0)
    rows.copy(this.termNames.child, terms.bytes, child)
    if (parent !== noParent) {
      rows.copy(this.termNames.parent, terms.bytes, parent)
      for (const { family, reader } of this.readers) {
        rows.family = family
        reader.write(child, parent, rows)
      }
    }
    rows.endRow()
  }
}
