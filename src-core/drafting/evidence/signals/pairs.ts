import { noParent } from '../evidence'
import { readCoOccurrence } from './co-occurrence'
import { readComposition } from './composition'
import { readEntries } from './dictionary'
import type { Reader } from './family'
import { readLabels } from './labels'
import { readLikenesses } from './likeness'
import { readPatterns } from './patterns'
import { SignalRows } from './rows'
import { readSiblings, shortlistLength, type Shortlister } from './siblings'
import type { ListAnalysis } from './analysis'
import { readMeaning } from './meaning'

export const mostCandidates = shortlistLength + 1

/** Every family's signals for every term's shortlist. Drafting and training both read them here. */
export class PairSignals {
  readonly rows = new SignalRows(mostCandidates)
  private readonly readers: Reader[]
  private readonly shortlister: Shortlister
  private readonly traitNames: Record<'child' | 'parent', string[]>

  constructor(private readonly survey: ListAnalysis) {
    this.shortlister = readSiblings(survey.kinship)
    this.readers = [
      readCoOccurrence(survey.meetings),
      readPatterns(survey.stated),
      readLabels(survey.naming),
      readEntries(survey.entries),
      readComposition(survey.composed),
      readLikenesses(survey.likenesses),
      readMeaning(survey.meaning),
      this.shortlister,
    ]
    const { traits, setting } = survey
    const named = (side: string): string[] => traits.names.map((name) => name.replace('.', `.${side}.`))
    this.traitNames = { child: named('child'), parent: named('parent') }
    // One row names the signals, even when there is no pair to write it for.
    for (const reader of this.readers) reader.focus(0)
    this.writeRow(0, 0)
  }

  /** Fills `rows` for a child, and gives the candidates that they are about. The last is `noParent`. */
  read(child: number): number[] {
    const { rows } = this
    for (const reader of this.readers) reader.focus(child)
    const candidates = this.shortlister.shortlist(child, shortlistLength)
    rows.clear()
    for (const parent of candidates) this.writeRow(child, parent)
    rows.finish()
    this.writeRow(child, noParent)
    return [...candidates, noParent]
  }

  private writeRow(child: number, parent: number): void {
    const { rows, readers } = this
    const { traits, setting } = this.survey
    rows.family = 'setting'
    rows.put('noParent', +(parent === noParent))
    rows.copy(setting.names, setting.bytes, 0)
    rows.copy(this.traitNames.child, traits.bytes, child)
    if (parent !== noParent) {
      rows.copy(this.traitNames.parent, traits.bytes, parent)
      for (let at = 0; at < readers.length; at++) {
        rows.family = readers[at].family
        readers[at].write(child, parent, rows)
      }
    }
    rows.endRow()
  }
}
