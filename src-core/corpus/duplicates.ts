import { citationAt, flag, flagBits, width, word } from './duplicate-keys'

/** What `keepersOf` gives for a PubMed citation that was withdrawn. */
export const withdrawn = -1

/** A record is compared with so many of the latest different records that share a key with it. */
const mostCompared = 30

/**
 * For each key, the place of the copy that stands for it: the fullest, and of equals the first. Copies share a DOI
 * or a PMID, or a title and a year with no conflicting DOI or PMID, and their texts agree. Of PubMed's own records
 * the latest version and revision that is not withdrawn stands. The keys are changed.
 */
export function keepersOf(keys: Uint32Array): Int32Array {
  const gone = withdrawnRecords(keys)
  const groups = new CopyGroups(keys, gone)
  const at = (name: keyof typeof word) => (index: number) => keys[index * width + word[name]]
  const [doi, pmid, titleAndYear, exact, title] = [
    at('doi'),
    at('pmid'),
    at('titleAndYear'),
    at('exact'),
    at('titleWords'),
  ]
  groups.joinBy(
    (index) => (groups.has(index, flag.withdrawal) ? 0 : pmid(index)),
    (a, b) =>
      (groups.has(a, flag.revisable) && groups.has(b, flag.revisable)) || groups.agreeUnderOneId(a, b),
  )
  // Identical records first, so that they meet even among thousands that share a DOI or a title.
  const identity = (index: number): number =>
    (doi(index) || titleAndYear(index)) &&
    (doi(index) ^ titleAndYear(index) ^ exact(index) ^ title(index) || 1)
  const byId = (a: number, b: number): boolean =>
    doi(a) !== 0 && doi(a) === doi(b) && groups.agreeUnderOneId(a, b)
  const byTitle = (a: number, b: number): boolean =>
    titleAndYear(a) !== 0 && titleAndYear(a) === titleAndYear(b) && groups.agreeUnderOneTitle(a, b)
  groups.joinBy(identity, (a, b) => byId(a, b) || byTitle(a, b))
  groups.joinBy(doi, byId)
  groups.joinBy(titleAndYear, byTitle)
  const goneRoots = new Set([...gone].map((index) => groups.rootOf(index)))
  // PubMed also withdraws one version of several, and a citation that it had entered twice.
  for (let index = 0; goneRoots.size > 0 && index < groups.parents.length; index++)
    if (groups.has(index, flag.revisable) && !gone.has(index)) goneRoots.delete(groups.rootOf(index))
  return groups.parents.map((_, index) => {
    const root = groups.rootOf(index)
    return goneRoots.has(root) ? withdrawn : root
  })
}

function withdrawnRecords(keys: Uint32Array): Set<number> {
  const [citations, records] = [new Set<number>(), new Set<number>()]
  const count = keys.length / width
  for (let index = 0; index < count; index++)
    if (keys[index * width + word.rank] & flag.withdrawal) citations.add(citationAt(keys, index))
  for (let index = 0; citations.size > 0 && index < count; index++)
    if (keys[index * width + word.rank] & flag.revisable && citations.has(citationAt(keys, index)))
      records.add(index)
  return records
}

/** Union-find, in which the root of a group is its best copy and takes on the identifiers of the others. */
class CopyGroups {
  readonly parents: Int32Array
  private readonly slots: Int32Array
  /** By record, the different one before it with the same key. */
  private readonly earlier: Int32Array

  constructor(
    private readonly keys: Uint32Array,
    private readonly gone: Set<number>,
  ) {
    const count = keys.length / width
    this.parents = new Int32Array(count).map((_, index) => index)
    this.earlier = new Int32Array(count)
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(count * 1.4 + 2)))
  }

  has(index: number, wanted: number): boolean {
    return (this.keys[index * width + word.rank] & wanted) !== 0
  }

  rootOf(start: number): number {
    const { parents } = this
    let index = start
    while (parents[index] !== index) index = parents[index] = parents[parents[index]]
    return index
  }

  /** Joins the records that share a key and are copies. The table is open, as a `Map` holds too few for all of PubMed. */
  joinBy(keyOf: (index: number) => number, areCopies: (a: number, b: number) => boolean): void {
    const { slots, earlier } = this
    const shift = Math.clz32(slots.length) + 1
    const slotKeys = new Int32Array(slots.length)
    slots.fill(-1)
    for (let index = 0; index < earlier.length; index++) {
      const key = keyOf(index) | 0
      if (key === 0) continue
      let slot = Math.imul(key, 0x9e3779b1) >>> shift
      while (slots[slot] >= 0 && slotKeys[slot] !== key) slot = (slot + 1) & (slots.length - 1)
      let isCopy = false
      for (let other = slots[slot], tries = 0; !isCopy && other >= 0 && tries < mostCompared; tries++) {
        const [a, b] = [this.rootOf(other), this.rootOf(index)]
        isCopy = a === b || areCopies(a, b)
        if (isCopy && a !== b) this.join(a, b)
        other = earlier[other]
      }
      if (isCopy) continue
      earlier[index] = slots[slot]
      slots[slot] = index
      slotKeys[slot] = key
    }
  }

  /** A book's chapters may all carry its DOI, and a table may have a row for each passage of a paper. */
  agreeUnderOneId(a: number, b: number): boolean {
    const titles = this.overlap(a, b, word.titleWords)
    const texts = this.overlap(a, b, word.openingWords)
    if (this.areWellNamed(a, b) && this.conflict(a, b, word.distinction)) return false
    if (!texts) return !titles || titles.ofBoth >= 0.8
    return (
      texts.isSameStart && (!titles || titles.ofBoth === 1 || (titles.ofBoth >= 0.5 && this.endAlike(a, b)))
    )
  }

  /** "Introduction" and "Weekly report" name nothing, so there the whole texts must be the same. */
  agreeUnderOneTitle(a: number, b: number): boolean {
    if (this.conflict(a, b, word.doi) || this.conflict(a, b, word.pmid)) return false
    // Among millions of titles, two may have one hash.
    if ((this.overlap(a, b, word.titleWords)?.ofBoth ?? 1) < 0.5) return false
    const texts = this.overlap(a, b, word.openingWords)
    if (texts && (this.has(a, flag.wellNamed) || this.has(b, flag.wellNamed)))
      return texts.isSameStart && this.endAlike(a, b)
    return (
      this.has(a, flag.wellNamed) !== this.has(b, flag.wellNamed) ||
      !this.conflict(a, b, texts ? word.exact : word.distinction)
    )
  }

  private areWellNamed(a: number, b: number): boolean {
    return this.has(a, flag.wellNamed) && this.has(b, flag.wellNamed)
  }

  /** Reports of one series may open with the same words. A copy that a database has cut short ends otherwise, too. */
  private endAlike(a: number, b: number): boolean {
    if (!this.areWellNamed(a, b) || this.has(a, flag.revisable) || this.has(b, flag.revisable)) return true
    const [endA, endB, rankA, rankB] = [word.exact, word.rank].flatMap((at) => [
      this.keys[a * width + at],
      this.keys[b * width + at],
    ])
    const isCutShort = Math.min(rankA, rankB) < 0.7 * Math.max(rankA, rankB)
    return isCutShort || bitCount(endA & endB) * 2 > Math.min(bitCount(endA), bitCount(endB))
  }

  private hasText(index: number): boolean {
    const at = index * width + word.openingWords
    return (this.keys[at] | this.keys[at + 1]) !== 0
  }

  private conflict(a: number, b: number, at: number): boolean {
    const [first, second] = [this.keys[a * width + at], this.keys[b * width + at]]
    return first !== 0 && second !== 0 && first !== second
  }

  /** Dice's coefficient of two sets of words, and whether the smaller lies within the larger. Undefined if either is empty. */
  private overlap(a: number, b: number, at: number): { ofBoth: number; isSameStart: boolean } | undefined {
    const { keys } = this
    const [first, second] = [a * width + at, b * width + at]
    const sharedBits = (x: number, y: number): number =>
      bitCount(keys[x] & keys[y]) + bitCount(keys[x + 1] & keys[y + 1])
    const [sizeA, sizeB, shared] = [
      sharedBits(first, first),
      sharedBits(second, second),
      sharedBits(first, second),
    ]
    if (sizeA === 0 || sizeB === 0) return undefined
    const smaller = Math.min(sizeA, sizeB)
    // A label such as "Background:" shifts the words that are compared. In a short text every word counts.
    return {
      ofBoth: (2 * shared) / (sizeA + sizeB),
      isSameStart: shared >= (smaller < 11 ? smaller : smaller - 3),
    }
  }

  private join(a: number, b: number): void {
    const [kept, dropped] = this.outranks(a, b) ? [a, b] : [b, a]
    this.parents[dropped] = kept
    for (const at of [word.doi, word.pmid, word.titleAndYear])
      this.keys[kept * width + at] ||= this.keys[dropped * width + at]
  }

  private outranks(a: number, b: number): boolean {
    if (this.gone.has(a) !== this.gone.has(b)) return this.gone.has(b)
    const [isRevisable, isOtherRevisable] = [this.has(a, flag.revisable), this.has(b, flag.revisable)]
    // PubMed's own record is whole, unless it has no abstract.
    if (isRevisable !== isOtherRevisable)
      return this.hasText(a) === this.hasText(b) ? isRevisable : this.hasText(a)
    const lead =
      (this.keys[a * width + word.rank] >>> flagBits) - (this.keys[b * width + word.rank] >>> flagBits)
    return (lead || (isRevisable ? a - b : b - a)) > 0
  }
}

function bitCount(bits: number): number {
  let count = 0
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++
  return count
}
