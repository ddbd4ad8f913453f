import { absent, KeyTable } from '../../matching/key-table'
import { isMark } from '../../matching/vocabulary'
import { withRoom } from '../../matching/with-room'
import type { Grammar } from './languages'
import { joints, type TokenStream } from './token-stream'
import { classes } from './word-classes'

/** A run of stems, and how it is used where it is a noun phrase. */
export interface Phrase {
  id: number
  length: number
  /** Without its last word, and without its first. */
  prefix?: Phrase
  suffix?: Phrase
  /** Of the run, noun phrase or not. */
  runs: number
  mentions: number
  /** Where the first few mentions begin. */
  places: number[]
  passages: number
  /** Passages that mention it more than once. */
  repeats: number
  titles: number
  /** Mentions in which its own head is that of the whole phrase. */
  asHead: number
  /** Mentions with no noun or adjective on either side. */
  alone: number
  /** Mentions inside its commonest longer phrase. */
  nested: number
  hasConnector: boolean
  lastPassage: number
  inLastPassage: number
}

export const longestPhrase = 6

/** Enough to tell the usual spelling. */
const placesKept = 50

/** Counts phrases a length at a time, lengthening only those that recur, so that memory stays small. */
export class PhraseCounts {
  readonly phrases: Phrase[] = []
  /** From a phrase's ID plus two, or 1 at the start, and a stem to the ID of the longer phrase. */
  private readonly longer = new KeyTable()
  private readonly classAt: Uint8Array

  constructor(
    readonly stream: TokenStream,
    wordClasses: Uint8Array,
    private readonly grammar: Grammar,
    leastRuns: number,
  ) {
    this.classAt = new Uint8Array(stream.length + longestPhrase + 1)
    for (let token = 0; token < stream.length; token++)
      this.classAt[token] = wordClasses[stream.spellings[token]]
    // By token, the phrase of the present length that begins there.
    const phraseAt = new Int32Array(stream.length + 1).fill(absent)
    let starts: Int32Array = new Int32Array(stream.length)
    for (let token = 0; token < stream.length; token++) starts[token] = token
    starts = keep(starts, (token) => this.mayBeInside(token))
    for (let length = 1; length <= longestPhrase; length++) {
      starts = this.lengthen(starts, phraseAt, length, leastRuns)
      this.countMentions(starts, phraseAt, length)
    }
    for (const { mentions, prefix, suffix } of this.phrases) {
      for (const part of [prefix, suffix]) if (part) part.nested = Math.max(part.nested, mentions)
    }
  }

  /** The phrase with these stems, if it recurs. */
  find(stems: Iterable<number>): Phrase | undefined {
    let id = absent
    for (const stem of stems) if ((id = this.longer.get(id + 2, stem, 0)) === absent) return undefined
    return this.phrases[id]
  }

  /** Gives the starts of the runs of this length that recur, and makes a phrase of each. */
  private lengthen(shorter: Int32Array, phraseAt: Int32Array, length: number, leastRuns: number): Int32Array {
    const { stream, phrases } = this
    const starts = keep(
      shorter,
      (start) =>
        length === 1 || (phraseAt[start + 1] !== absent && stream.joints[start + length - 1] !== joints.gap),
    )
    const table = new KeyTable()
    const runAt = new Int32Array(starts.length)
    let tallies: Int32Array = new Int32Array(1024)
    let runCount = 0
    starts.forEach((start, index) => {
      const stem = stream.stemAt(start + length - 1)
      let run = table.get(phraseAt[start] + 2, stem, 0)
      if (run === absent) {
        table.add(phraseAt[start] + 2, stem, 0, (run = runCount++))
        tallies = withRoom(tallies, runCount)
      }
      tallies[(runAt[index] = run)]++
    })
    const idOfRun = new Int32Array(runCount).fill(absent)
    starts.forEach((start, index) => {
      const run = runAt[index]
      if (tallies[run] < leastRuns || idOfRun[run] !== absent) return
      const id = (idOfRun[run] = phrases.length)
      const [prefix, suffix] = length > 1 ? [phrases[phraseAt[start]], phrases[phraseAt[start + 1]]] : []
      this.longer.add(phraseAt[start] + 2, stream.stemAt(start + length - 1), 0, id)
      const hasConnector = prefix?.hasConnector || this.classAt[start + length - 1] === classes.connector
      phrases.push({
        id,
        length,
        prefix,
        suffix,
        runs: tallies[run],
        hasConnector,
        mentions: 0,
        places: [],
        passages: 0,
        repeats: 0,
        titles: 0,
        asHead: 0,
        alone: 0,
        nested: 0,
        lastPassage: -1,
        inLastPassage: 0,
      })
    })
    phraseAt.fill(absent)
    starts.forEach((start, index) => (phraseAt[start] = idOfRun[runAt[index]]))
    return keep(starts, (start) => phraseAt[start] !== absent)
  }

  private countMentions(starts: Int32Array, phraseAt: Int32Array, length: number): void {
    const { passageEnds, inTitle } = this.stream
    let passage = 0
    for (const start of starts) {
      if (!this.isNounPhrase(start, start + length)) continue
      while (passageEnds[passage] <= start) passage++
      const phrase = this.phrases[phraseAt[start]]
      if (phrase.mentions++ < placesKept) phrase.places.push(start)
      if (this.isHead(start, start + length)) {
        phrase.asHead++
        if (this.stream.joints[start] === joints.gap || this.classAt[start - 1] < classes.participle)
          phrase.alone++
      }
      if (phrase.lastPassage !== passage) {
        phrase.lastPassage = passage
        phrase.inLastPassage = 0
        phrase.passages++
        if (inTitle[start]) phrase.titles++
      }
      if (++phrase.inLastPassage === 2) phrase.repeats++
    }
  }

  private mayBeInside(token: number): boolean {
    if (this.classAt[token] !== classes.outsider) return true
    return !isMark(this.stream.spellings[token]) && (this.isBound(token) || this.isBound(token + 1))
  }

  /** Whether a token is one word with the token before it. */
  private isBound(token: number): boolean {
    const joint = this.stream.joints[token]
    return (
      joint === joints.hyphen ||
      joint === joints.comma ||
      (joint === joints.apostrophe && !this.grammar.headFirst)
    )
  }

  private isNounPhrase(start: number, end: number): boolean {
    const { classAt } = this
    if (this.isBound(start) || this.isBound(end)) return false
    const [head, other] = this.grammar.headFirst ? [start, end - 1] : [end - 1, start]
    if (classAt[head] !== classes.noun && !(end - start > 1 && this.isDesignator(head))) return false
    if (classAt[other] === classes.connector) return false
    for (let token = start; token < end; token++) {
      if (this.isBound(token) || this.isBound(token + 1)) continue
      if (classAt[token] === classes.outsider) return false
      // In "models trained offline", the participle is a verb.
      if (
        classAt[token] === classes.participle &&
        token > start &&
        this.stream.wordAt(token - 1).endsWith('s')
      )
        return false
    }
    return true
  }

  /** The number in "COVID-19" or "interleukin-6". */
  private isDesignator(token: number): boolean {
    return (
      this.isBound(token) &&
      this.classAt[token - 1] === classes.noun &&
      /^\d{1,2}$/.test(this.stream.wordAt(token))
    )
  }

  private isHead(start: number, end: number): boolean {
    const [joint, neighbour] = this.grammar.headFirst ? [start, start - 1] : [end, end]
    if (this.stream.joints[joint] === joints.gap) return true
    return this.classAt[neighbour] !== classes.noun
  }
}

/** Filters in place. A typed array's own `filter` takes several times as long. */
function keep(tokens: Int32Array, test: (token: number) => boolean): Int32Array {
  let kept = 0
  for (let index = 0; index < tokens.length; index++) if (test(tokens[index])) tokens[kept++] = tokens[index]
  return tokens.subarray(0, kept)
}
