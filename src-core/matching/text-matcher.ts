import type { Term } from './term'
import { FoundTerms } from './found-terms'
import { absent, KeyTable } from './key-table'
import { forEachPhrase, type Phrase } from './phrases'
import type { Tokeniser } from './tokeniser'
import { withRoom } from './with-room'

const root = 1
const noTerm = 0
/** Stems share the entries of a small table, which costs only some false candidates. */
const followersMask = 0xffff

/** Finds every mention of the terms, nested ones too, by walking a trie of stem IDs from each token. */
export class TextMatcher {
  readonly found: FoundTerms
  /** Mentions are ordered by first token and then by length. One covers the tokens from its start up to its end. */
  mentionCount = 0
  mentionTerms: Int32Array = new Int32Array(256)
  mentionStarts: Int32Array = new Int32Array(256)
  mentionEnds: Int32Array = new Int32Array(256)
  /** By stem ID, a bit for each second word that it may have in a phrase, by hash; all bits if it is one by itself. */
  private readonly followers: Int32Array
  /** By stem ID, the node that a first word leads to. */
  private readonly firstNodes: Int32Array
  private readonly edges = new KeyTable()
  /** By node: `noTerm`, or 1 more than the one term that ends there, or the complement of a place in `choices`. */
  private endings: Int32Array = new Int32Array(2)
  /** Where several terms end, or one has conditions, the phrases in the order of their terms. */
  private readonly choices: Phrase[][] = []
  /** By node, as `followers`. */
  private onward: Int32Array = new Int32Array(2)
  private nodeCount = 2
  private candidates: Int32Array = new Int32Array(0)

  constructor(
    terms: Term[],
    readonly tokeniser: Tokeniser,
    inCapitals?: boolean,
  ) {
    this.found = new FoundTerms(terms.length)
    forEachPhrase(terms, tokeniser, (phrase) => this.insert(phrase), inCapitals)
    this.firstNodes = Int32Array.from(tokeniser.vocabulary.stems, (_, stem) => this.edges.get(root, stem, 0))
    this.followers = new Int32Array(followersMask + 1)
    this.firstNodes.forEach((node, stem) => {
      if (node !== absent)
        this.followers[stem & followersMask] |= this.endings[node] === noTerm ? this.onward[node] : -1
    })
  }

  match(text: string, title = ''): void {
    this.tokeniser.read(text, title)
    this.found.clear()
    this.mentionCount = 0
    const candidateCount = this.findCandidates()
    const { stems, length } = this.tokeniser
    const { candidates, firstNodes, edges, endings, onward } = this
    for (let candidate = 0; candidate < candidateCount; candidate++) {
      const start = candidates[candidate]
      let node = stems[start] < firstNodes.length ? firstNodes[stems[start]] : absent
      for (let end = start + 1; node !== absent; end++) {
        const ending = endings[node]
        if (ending < 0) this.recordPhrases(this.choices[~ending], start, end)
        else if (ending !== noTerm) this.record(ending - 1, start, end)
        const next = stems[end]
        const mayGoOn = end < length && next < firstNodes.length && ((onward[node] >>> next) & 1) === 1
        node = mayGoOn ? edges.get(node, next, 0) : absent
      }
    }
  }

  /** Rules out most tokens as the start of a mention, with no branch to mispredict. */
  private findCandidates(): number {
    const { stems, length } = this.tokeniser
    const { followers } = this
    const candidates = (this.candidates = withRoom(this.candidates, length))
    let count = 0
    for (let token = 0, stem = stems[0]; token < length; token++) {
      const next = stems[token + 1]
      candidates[count] = token
      count = (count + ((followers[stem & followersMask] >>> next) & 1)) | 0
      stem = next
    }
    return count
  }

  private insert(phrase: Phrase): void {
    let node = root
    for (const stem of phrase.stems) {
      this.onward[node] |= 1 << stem
      let next = this.edges.get(node, stem, 0)
      if (next === absent) {
        this.edges.add(node, stem, 0, (next = this.nodeCount++))
        this.endings = withRoom(this.endings, this.nodeCount)
        this.onward = withRoom(this.onward, this.nodeCount)
      }
      node = next
    }
    const ending = this.endings[node]
    if (ending === phrase.term + 1) return
    if (ending === noTerm && !phrase.spelling && !phrase.plusAt) this.endings[node] = phrase.term + 1
    else if (ending < 0) this.choices[~ending].push(phrase)
    else {
      const plain = { ...phrase, term: ending - 1, spelling: undefined, plusAt: undefined }
      this.endings[node] = -this.choices.push(ending === noTerm ? [phrase] : [plain, phrase])
    }
  }

  private recordPhrases(phrases: Phrase[], start: number, end: number): void {
    let lastTerm = -1
    for (const phrase of phrases) {
      if (phrase.term !== lastTerm && this.isWrittenAs(phrase, start))
        this.record((lastTerm = phrase.term), start, end)
    }
  }

  private record(term: number, start: number, end: number): void {
    const mention = this.mentionCount++
    if (mention === this.mentionTerms.length) {
      this.mentionTerms = withRoom(this.mentionTerms, mention + 1)
      this.mentionStarts = withRoom(this.mentionStarts, mention + 1)
      this.mentionEnds = withRoom(this.mentionEnds, mention + 1)
    }
    this.mentionTerms[mention] = term
    this.mentionStarts[mention] = start
    this.mentionEnds[mention] = end
    this.found.add(term)
  }

  private isWrittenAs({ spelling, plusAt }: Phrase, start: number): boolean {
    const { tokeniser } = this
    if (plusAt !== undefined) return plusAt.every((word) => tokeniser.hasPlus(start + word))
    if (spelling === undefined) return true
    if (tokeniser.bytes[tokeniser.offsets[start]] !== spelling.charCodeAt(0)) return false
    const written = tokeniser.vocabulary.spellings[tokeniser.spellings[start]]
    return written === spelling || written === `${spelling}s` || `${written}s` === spelling
  }
}
