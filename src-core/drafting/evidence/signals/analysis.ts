import type { Term } from '../../../matching/term'
import { Tokeniser } from '../../../matching/tokeniser'
import type { Encoder } from '../../../meaning/encoder'
import type { JobContext } from '../../../runtime/context'
import { mapBeside, rangesOf } from '../../../runtime/threads'
import { knowsOnlyEnglish } from '../../../terms/english-gloss'
import { encodeList } from '../encoding/encoded-list'
import { families } from '../families'
import { equivalents } from '../lexicon/equivalents'
import { glossed, type Lexicons } from '../lexicon/lexicons'
import { Meanings } from '../lexicon/meanings'
import { Names } from '../lexicon/names'
import { chooseSenses, lookUpSenses } from '../lexicon/senses'
import type { Model } from '../model'
import { readingTask } from '../text/reading-task'
import { prepareReading } from '../text/text-statistics'
import type { Findings, Sources } from './family'

export interface ListInputs extends Pick<Sources, 'counts'>, Pick<Model, 'maps'> {
  terms: Term[]
  lexicons: Lexicons
  encoder?: Encoder
}

/** Signals as bytes, a row after another. */
export interface SignalTable {
  names: string[]
  bytes: Uint8Array
}

/** What the families have found of a list. Plain data, most of it in shared memory, for any thread to read. */
export interface ListAnalysis {
  /** One row. */
  list: SignalTable
  /** A row for each term. */
  terms: SignalTable
  /** By family. */
  data: Record<string, unknown>
}

export async function analyseList(inputs: ListInputs, context: JobContext): Promise<ListAnalysis> {
  const sources = await sourcesOf(inputs, context)
  const found = new Map<string, Findings>()
  for (const family of families) found.set(family.name, await family.analyse(sources, found, context))
  const named = <Value>(
    signalsOf: (findings: Findings) => Record<string, Value> | undefined,
  ): [string, Value][] =>
    [...found].flatMap(([family, findings]) =>
      Object.entries(signalsOf(findings) ?? {}).map(([name, value]): [string, Value] => [
        `${family}.${name}`,
        value,
      ]),
    )
  const ofList = named(({ listSignals }) => listSignals)
  const ofTerms = named(({ termSignals }) => termSignals)
  return {
    list: signalTable(
      ofList.map(([name, value]) => [name, [value]]),
      1,
    ),
    terms: signalTable(ofTerms, sources.size),
    data: Object.fromEntries([...found].map(([family, { data }]) => [family, data])),
  }
}

async function sourcesOf(
  { terms, counts, lexicons, encoder, maps }: ListInputs,
  context: JobContext,
): Promise<Sources> {
  const read = glossed(terms, lexicons)
  const encoded = await encodeList(
    encoder && knowsOnlyEnglish(encoder) ? read : terms,
    encoder,
    maps,
    context,
  )
  context.report({ stage: 'Gathering the evidence' })
  const names = new Names(read, new Tokeniser(lexicons.stemmer), lexicons.isHeadFirst)
  const meanings = new Meanings(lexicons.wordnet, names)
  const reading = prepareReading(counts, equivalents(names, meanings), names.wordCount, !!context.helpers)
  // WordNet's objects stay on this thread, so it looks the terms up while the helpers begin on the text.
  const [, listed] = await mapBeside(context, readingTask, reading, rangesOf(terms.length, 64), () =>
    lookUpSenses(names, meanings),
  )
  const { text } = reading
  const chosen = chooseSenses(names, meanings, listed, text.typicalWords)
  return { size: terms.length, lexicons, names, meanings, counts, text, encoded, ...chosen }
}

function signalTable(columns: [string, ArrayLike<number>][], rows: number): SignalTable {
  const cells = new Uint8ClampedArray(rows * columns.length)
  columns.forEach(([, values], column) => {
    for (let row = 0; row < rows; row++) cells[row * columns.length + column] = 255 * values[row]
  })
  return { names: columns.map(([name]) => name), bytes: new Uint8Array(cells.buffer) }
}
