import type { Term } from '../terms/term'
import { FoundTerms } from './found-terms'
import { absent, KeyTable } from './key-table'
import { phrasesOf, type Phrase } from './phrases'
import type { Tokeniser } from './tokeniser'
import { withRoom } from './with-room'

const root = 1

/** Finds every mention of the terms, nested ones too, by walking a trie of stem IDs from each token. */
export class TextMatcher {
  readonly found: FoundTerms
  /** Mentions are ordered by first token and then by length. One covers the tokens from its start up to its end. */
  mentionCount = 0
  mentionTerms: Int32Array = new Int32Array(256)
  mentionStarts: Int32Array = new Int32Array(256)
  mentionEnds: Int32Array = new Int32Array(256)
  /** Bits by hash, for the stems that are whole phrases and for the pairs that begin longer ones. */
  private readonly singles = new Int32Array(1 << 11)
  private readonly openings = new Int32Array(1 << 14)
  private candidates: Int32Array = new Int32Array(0)
  /** By stem ID, the node that a first word leads to. */
  private readonly firstNodes: Int32Array
  /** By stem ID, whether any phrase has the stem after its first word. */
  private readonly continues: Uint8Array
  private readonly edges = new KeyTable()
  /** By node, the phrases that end there, in the order of their terms. */
  private readonly endings: (Phrase[] | undefined)[] = [undefined, undefined]

  constructor(
    terms: Term[],
    readonly tokeniser: Tokeniser,
  ) {
    this.found = new FoundTerms(terms.length)
    const phrases = phrasesOf(terms, tokeniser)
    this.firstNodes = new Int32Array(tokeniser.vocabulary.stems.length)
    this.continues = new Uint8Array(this.firstNodes.length)
    for (const phrase of phrases) this.insert(phrase)
  }

  match(text: string, title = ''): void {
    this.tokeniser.read(text, title)
    this.found.clear()
    this.mentionCount = 0
    const { stems, length } = this.tokeniser
    const { firstNodes, continues, edges, endings } = this
    const stemCount = firstNodes.length
    const candidateCount = this.findCandidates()
    for (let candidate = 0; candidate < candidateCount; candidate++) {
      const start = this.candidates[candidate]
      let stem = stems[start]
      let node = stem < stemCount ? firstNodes[stem] : 0
      for (let end = start + 1; node > 0; end++) {
        const phrases = endings[node]
        if (phrases !== undefined) this.record(phrases, start, end)
        if (end === length) break
        stem = stems[end]
        node = stem < stemCount && continues[stem] === 1 ? edges.get(node, stem, 0) : absent
      }
    }
  }

  /** Rules out most tokens as the start of a mention, with no branch to mispredict. */
  private findCandidates(): number {
    const { stems, length } = this.tokeniser
    const { singles, openings } = this
    const candidates = (this.candidates = withRoom(this.candidates, length))
    let count = 0
    for (let token = 0; token < length; token++) {
      const stem = stems[token]
      const pair = pairHash(stem, stems[token + 1])
      candidates[count] = token
      count += ((singles[(stem >>> 5) & 0x7ff] >>> stem) | (openings[pair >>> 5] >>> pair)) & 1
    }
    return count
  }

  private insert(phrase: Phrase): void {
    const [first, second] = phrase.stems
    if (second === undefined) this.singles[(first >>> 5) & 0x7ff] |= 1 << first
    else this.openings[pairHash(first, second) >>> 5] |= 1 << pairHash(first, second)
    let node = root
    for (const stem of phrase.stems) {
      let next = this.edges.get(node, stem, 0)
      if (next === absent) this.edges.add(node, stem, 0, (next = this.endings.push(undefined) - 1))
      if (node === root) this.firstNodes[stem] = next
      else this.continues[stem] = 1
      node = next
    }
    const phrases = (this.endings[node] ??= [])
    const last = phrases.at(-1)
    if (last?.term !== phrase.term || last.spelling || last.plusAt) phrases.push(phrase)
  }

  private record(phrases: Phrase[], start: number, end: number): void {
    let lastTerm = -1
    for (const phrase of phrases) {
      if (phrase.term === lastTerm || !this.isWrittenAs(phrase, start)) continue
      lastTerm = phrase.term
      const mention = this.mentionCount++
      if (mention === this.mentionTerms.length) {
        this.mentionTerms = withRoom(this.mentionTerms, mention + 1)
        this.mentionStarts = withRoom(this.mentionStarts, mention + 1)
        this.mentionEnds = withRoom(this.mentionEnds, mention + 1)
      }
      this.mentionTerms[mention] = phrase.term
      this.mentionStarts[mention] = start
      this.mentionEnds[mention] = end
      this.found.add(phrase.term)
    }
  }

  private isWrittenAs({ spelling, plusAt }: Phrase, start: number): boolean {
    const { tokeniser } = this
    if (plusAt !== undefined) return plusAt.every((word) => tokeniser.hasPlus(start + word))
    if (spelling === undefined) return true
    const written = tokeniser.vocabulary.spellings[tokeniser.spellings[start]]
    return written === spelling || written === `${spelling}s` || `${written}s` === spelling
  }
}

function pairHash(first: number, second: number): number {
  return Math.imul(Math.imul(first, 0x2c1b3c6d) ^ second, 0x2545f491) >>> 13
}
