import type { JobContext } from '../../../runtime/context'
import type { EncodedList } from '../encoding/encoded-list'
import type { Lexicons } from '../lexicon/lexicons'
import type { Meanings } from '../lexicon/meanings'
import type { Names } from '../lexicon/names'
import type { ChosenSenses } from '../lexicon/senses'
import type { Table } from '../sparse/table'
import type { CorpusCounts } from '../text/corpus-counts'
import type { TextStatistics } from '../text/text-statistics'
import type { SignalRows } from './rows'

/**
 * One kind of evidence. Its signals are the first pass's inputs: numbers from 0 to 1 about the list, a term, or a
 * child and a candidate parent. None says which terms it is about.
 */
export interface Family<Data = unknown> {
  name: string
  /** Runs once for a list. `earlier` has the findings of the families before it in the registry, by name. */
  analyse(
    sources: Sources,
    earlier: Map<string, Findings>,
    context: JobContext,
  ): Findings<Data> | Promise<Findings<Data>>
  /** Runs once on each thread, which gets a copy of the data. */
  reader?(data: Data): PairReader
}

/** All that is known of a list. With no documents the counts are empty, and with no dictionary no term has senses. */
export interface Sources extends ChosenSenses {
  size: number
  names: Names
  meanings: Meanings
  counts: CorpusCounts
  text: TextStatistics
  lexicons: Lexicons
  encoded: EncodedList
}

export interface Findings<Data = unknown> {
  listSignals?: Record<string, number>
  /** By term. The network sees the child's and the parent's. */
  termSignals?: Record<string, ArrayLike<number>>
  /** By term, the parents that it suggests for the shortlist, and how far to trust a suggestion. */
  suggestions?: { parents: Table; trust: number }
  /** By term, the terms that it finds alike. */
  neighbours?: Table[]
  /** By term, measures from 0 to 1 of how general it is. The most general are on every shortlist. */
  generality?: ArrayLike<number>[]
  /** For its reader. */
  data: Data
}

export interface PairReader {
  /** Called once for a child, before `write` is called for its candidates. */
  focus(child: number): void
  /** Must put the same signals in the same order for every pair. */
  write(child: number, parent: number, row: SignalRows): void
}
