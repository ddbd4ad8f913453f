import type { Table } from '../sparse/table'
import type { SignalRows } from './rows'

/**
 * What one kind of evidence says of the whole list. All its numbers run from 0 to 1, and none says which terms
 * they are about.
 */
export interface Findings<Pairs = unknown> {
  family: string
  /** What it knows of single terms, by term. The model sees the child's and the parent's. */
  traits: Record<string, ArrayLike<number>>
  /** By term, the parents that it suggests, and how far to trust such a suggestion. */
  leads?: { parents: Table; trust: number }
  /** By term, the terms that it finds alike. */
  neighbours?: Table[]
  /** What its reader needs. Plain data, so that every thread can have a reader. */
  pairs: Pairs
}

/** Writes a family's signals for pairs of terms. */
export interface Reader {
  family: string
  /** Called once for a child, before `write` is called for its candidates. */
  focus(child: number): void
  /** Must put the same signals in the same order for every pair. */
  write(child: number, parent: number, row: SignalRows): void
}
