import type { Document } from './document'

// A document's keys are six 32-bit words. The DOI and the title with its year are 64-bit hashes; 0 means absent.
const doi = 0
const titleAndYear = 2
const pmid = 4
const fullness = 5
const width = 6

/** All that `findDuplicates` needs to know of some documents. Empty if none of them can have a duplicate. */
export function duplicateKeys(documents: Document[]): Uint32Array {
  if (!documents.some((each) => each.doi || each.pmid || (each.title && each.year))) return new Uint32Array()
  const keys = new Uint32Array(documents.length * width)
  documents.forEach((document, index) => {
    const at = index * width
    if (document.doi) writeHash(keys, at + doi, document.doi)
    const title = document.year && comparableTitle(document.title)
    if (title) writeHash(keys, at + titleAndYear, `${title} ${document.year}`)
    keys[at + pmid] = Number(document.pmid ?? 0)
    keys[at + fullness] = document.text.length * 8 + Math.min(document.tags.length, 255)
  })
  return keys
}

/**
 * For each batch of keys, the positions of its documents to leave out, ascending. Copies share a DOI or a PMID, or
 * a title and a year with no conflicting DOI or PMID. The fullest copy stays; of equals, the first.
 */
export function findDuplicates(batches: Uint32Array[]): number[][] {
  const keys = new Uint32Array(batches.reduce((length, batch) => length + batch.length, 0))
  batches.reduce((offset, batch) => (keys.set(batch, offset), offset + batch.length), 0)
  const keeperOf = groupCopies(keys)
  let next = 0
  return batches.map((batch) => {
    const dropped: number[] = []
    for (let position = 0; position < batch.length / width; position++, next++) {
      if (keeperOf[next] !== next) dropped.push(position)
    }
    return dropped
  })
}

/** Union-find, in which the root of a group is its fullest copy and takes on the identifiers of the others. */
function groupCopies(keys: Uint32Array): Int32Array {
  const count = keys.length / width
  const parents = Int32Array.from({ length: count }, (_, index) => index)
  const rootOf = (start: number): number => {
    let index = start
    while (parents[index] !== index) index = parents[index] = parents[parents[index]]
    return index
  }
  const conflict = (a: number, b: number, word: number): boolean => {
    const [first, second] = [keys[a * width + word], keys[b * width + word]]
    return first !== 0 && second !== 0 && first !== second
  }
  const join = (a: number, b: number): void => {
    const lead = keys[a * width + fullness] - keys[b * width + fullness] || b - a
    const [kept, dropped] = lead > 0 ? [a, b] : [b, a]
    parents[dropped] = kept
    for (const word of [doi, doi + 1, pmid]) keys[kept * width + word] ||= keys[dropped * width + word]
  }
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(count * 1.4 + 2)))
  for (const word of [doi, pmid, titleAndYear]) {
    forEachRepeat(keys, word, slots, (first, later) => {
      const [a, b] = [rootOf(first), rootOf(later)]
      if (a !== b && !(word === titleAndYear && (conflict(a, b, doi) || conflict(a, b, pmid)))) join(a, b)
    })
  }
  return parents
}

/** Pairs each document with the first that has the same key. A `Map` holds too few entries for all of PubMed. */
function forEachRepeat(
  keys: Uint32Array,
  word: number,
  slots: Int32Array,
  onRepeat: (first: number, later: number) => void,
): void {
  const second = word === pmid ? word : word + 1
  const shift = Math.clz32(slots.length) + 1
  slots.fill(-1)
  for (let index = 0; index * width < keys.length; index++) {
    const low = keys[index * width + word]
    const high = keys[index * width + second]
    if (low === 0) continue
    let slot = Math.imul(low, 0x9e3779b1) >>> shift
    while (
      slots[slot] >= 0 &&
      (keys[slots[slot] * width + word] !== low || keys[slots[slot] * width + second] !== high)
    ) {
      slot = (slot + 1) & (slots.length - 1)
    }
    if (slots[slot] < 0) slots[slot] = index
    else onRepeat(slots[slot], index)
  }
}

/** Databases differ in case, accents and punctuation. */
function comparableTitle(title: string): string {
  if (!/[^ -~]/.test(title)) return title.toLowerCase().replace(/[^a-z0-9]+/g, '')
  return title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '')
}

function writeHash(keys: Uint32Array, at: number, text: string): void {
  let low = 0x811c9dc5
  let high = 0x41c6ce57
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index)
    low = Math.imul(low ^ code, 0x01000193)
    high = Math.imul(high ^ code, 0x5bd1e995)
    high ^= high >>> 15
  }
  keys[at] = low || 1
  keys[at + 1] = high
}
