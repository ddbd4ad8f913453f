import type { Document } from '../corpus/document'
import type { FoundTerms } from '../matching/found-terms'
import type { TextMatcher } from '../matching/text-matcher'
import type { Tokeniser } from '../matching/tokeniser'
import type { Term } from '../matching/term'

/** One document as the counter sees it. The arrays are overwritten by the next. */
export interface ScannedDocument {
  document: Document
  /** The name of its file. */
  file: string
  found: FoundTerms
  /** Its mentions, and in `text.tokeniser` its tokens. Absent when tags were matched. */
  text?: TextMatcher
}

/**
 * Gathers more than counts in the same pass over the corpus. `Data` must survive structured cloning and CBOR,
 * and must not hold the IDs of a vocabulary, which differ among threads.
 */
export interface Tally<Data> {
  /** Called on each thread for each file, with a tokeniser that may have read other files. */
  start(terms: Term[], tokeniser: Tokeniser): { add(scanned: ScannedDocument): void; finish(): Data }
  /** The order and the grouping of the parts must not matter. It may change and return any of them. */
  merge(parts: Data[]): Data
}
