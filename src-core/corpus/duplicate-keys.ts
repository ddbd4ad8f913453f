import { fnv1a, fnvStart, fnvStep } from '../io/hash'
import type { Batch } from './chunk'
import type { Document } from './document'
import { isPublished } from './fields'

/**
 * The 32-bit words that tell a document from its copies, so that all of PubMed fits in memory. 0 means absent.
 * `titleWords` and `openingWords` are Bloom filters of two words each, which show how far two sets of words overlap.
 */
export const word = {
  doi: 0,
  pmid: 1,
  titleAndYear: 2,
  /** A hash of the whole text; where the title names the record, a Bloom filter of the text's last words. */
  exact: 3,
  tags: 4,
  /** Flags below, and above them the rank of a copy: its fullness, or its version and the day of its revision. */
  rank: 5,
  titleWords: 6,
  openingWords: 8,
  /** What tells like titles apart: the first author or the journal; where the title names the record, its "part II". */
  distinction: 10,
}
export const width = 11

export const flag = {
  /** From PubMed XML, where a later record replaces an earlier one. */
  revisable: 1,
  /** Stands for no document, but for the withdrawal of its PMID. */
  withdrawal: 2,
  /** A publication with a title long enough to name it. */
  wellNamed: 4,
}
export const flagBits = 3
/** Of a rank. The four above them hold the version, so those from the sixteenth on count as one. */
const dayBits = 25

function revisionRank(version = 1, day = 0): number {
  return (Math.min(version - 1, 15) << dayBits) | Math.min(day, 2 ** dayBits - 1)
}

/** One number for the PMID and version of PubMed's own record, or of a withdrawal. */
export function citationAt(keys: Uint32Array, index: number): number {
  return keys[index * width + word.pmid] * 16 + (keys[index * width + word.rank] >>> (flagBits + dayBits))
}

const namingWords = 4
const wordsCompared = 16
const closingWords = 8
const partNumber = /\b(?:part|chapter|volume|vol\.|no\.|number|issue|week|study) (\d{1,4}|[ivx]{1,4})\b/i
const romanNumbers = 'i ii iii iv v vi vii viii ix x xi xii'.split(' ')

/** The words of each document, then of each withdrawal. Empty if none of the documents can have a copy. */
export function duplicateKeys({
  documents,
  withdrawn = [],
}: Pick<Batch, 'documents' | 'withdrawn'>): Uint32Array {
  const canHaveCopy = ({ doi, pmid, title, year }: Document): unknown => doi || pmid || (title && year)
  if (withdrawn.length === 0 && !documents.some(canHaveCopy)) return new Uint32Array()
  const keys = new Uint32Array((documents.length + withdrawn.length) * width)
  documents.forEach((document, index) => writeKey(keys.subarray(index * width), document))
  withdrawn.forEach(({ pmid, version }, index) => {
    keys[(documents.length + index) * width + word.pmid] = Number(pmid)
    keys[(documents.length + index) * width + word.rank] =
      (revisionRank(version) << flagBits) | flag.withdrawal
  })
  return keys
}

function writeKey(key: Uint32Array, document: Document): void {
  const { doi, pmid, title, year, text, tags, authors, source, revised, version } = document
  const hashOf = (words: string[]): number => words.reduce((hash, each) => fnv1a(each, hash), fnvStart) || 1
  // Scopus adds a translation in brackets.
  const titleWords = wordsOf(title.replace(/(?<=\S);? \[[^[]{15,}\]\.?$/, ''))
  const isWellNamed = titleWords.length >= namingWords && isPublished(document)
  if (doi) key[word.doi] = hashOf([doi])
  key[word.pmid] = Number(pmid ?? 0)
  if (year && titleWords.length > 0) key[word.titleAndYear] = fnvStep(hashOf(titleWords), year) || 1
  if (isWellNamed) {
    for (const each of wordsOf(text.slice(-closingWords * 12)).slice(-closingWords))
      key[word.exact] |= 1 << (bitOf(each) >> 1)
    const part = partNumber.exec(title)?.[1].toLowerCase()
    if (part) key[word.distinction] = Number(part) || romanNumbers.indexOf(part) + 1
  } else {
    if (text) key[word.exact] = hashOf([...wordsOf(text), ...(text.match(/[+#<=>]/g) ?? [])])
    if (!pmid && (authors || source)) key[word.distinction] = hashOf(wordsOf(authors || source!).slice(0, 1))
  }
  key[word.tags] = tags.reduce((sum, tag) => sum + fnv1a(tag.toLowerCase()), 0)
  const rank =
    revised === undefined
      ? Math.min(text.length, 2 ** 25) * 8 + Math.min(tags.length, 255)
      : revisionRank(version, revised)
  key[word.rank] =
    (rank << flagBits) | (revised === undefined ? 0 : flag.revisable) | (isWellNamed ? flag.wellNamed : 0)
  addWords(key, word.titleWords, titleWords)
  addWords(key, word.openingWords, wordsOf(text.slice(0, wordsCompared * 12)))
}

/** Databases differ in case, accents and punctuation. Each character of Chinese and Japanese counts as a word. */
function wordsOf(text: string): string[] {
  if (!/[^\0-~]/.test(text)) return text.toLowerCase().match(/[a-z0-9]+/g) ?? []
  const plain = text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '')
  return plain.match(/[\u3040-\u9fff]|(?:(?![\u3040-\u9fff])[\p{L}\p{N}])+/gu) ?? []
}

/** From 0 to 63. */
function bitOf(each: string): number {
  return Math.imul(fnv1a(each), 0x9e3779b1) >>> 26
}

function addWords(key: Uint32Array, at: number, words: string[]): void {
  for (const each of words.slice(0, wordsCompared)) {
    const bit = bitOf(each)
    key[at + (bit >> 5)] |= 1 << bit
  }
}
