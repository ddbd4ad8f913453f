import type { JobContext } from '../runtime/context'
import type { Corpus, Document } from './document'
import { merged, rereading } from './merges'
import type { ReadingReport } from './report'
import { scanCorpus, storedSize, type Scan } from './scan'

type OnBatch = (documents: Document[]) => void | Promise<void>

/**
 * Gives every document that counts, in order. Which copy counts is known only at the end, so a corpus of more than
 * `heldCharacters` is read a second time instead of being held.
 */
export async function forEachBatch(
  corpus: Corpus,
  context: JobContext,
  heldCharacters: number,
  onBatch: OnBatch,
): Promise<ReadingReport> {
  const readAll = (take: OnBatch): Promise<Scan> =>
    scanCorpus({ ...corpus, keepDuplicates: true }, context, { onBatch: take, withCitations: true })
  if (corpus.keepDuplicates) return (await readAll(onBatch)).report
  let held = storedSize(corpus) > heldCharacters ? undefined : corpus.files.map((): Document[][] => [])
  let characters = 0
  const hold = (documents: Document[], file: number): void => {
    for (const document of documents) characters += sizeOf(document)
    if (characters > heldCharacters) held = undefined
    held?.[file].push(documents)
  }
  const { report, merges } = await scanCorpus(corpus, context, {
    onBatch: held && hold,
    reread: (file) => held?.[file] ?? rereading(corpus.files, context)(file),
    withCitations: held !== undefined,
  })
  const chunks = merges.flat()
  let chunk = 0
  const give: OnBatch = (documents) => onBatch(merged(documents, chunks[chunk++]))
  if (held) for (const documents of held.flat()) await give(documents)
  else await readAll(give)
  return report
}

export interface CorpusSample {
  documents: Document[]
  report: ReadingReport
}

/** An even sample of the documents that count, of about so many characters at most. A small corpus is taken whole. */
export async function sampleCorpus(corpus: Corpus, context: JobContext, most: number): Promise<CorpusSample> {
  /** Each is in its chunk at its position, for as long as its draw is below the share that is kept. */
  let kept: { chunk: (Document | undefined)[]; position: number; draw: number }[] = []
  let seen = 0
  let share = 1
  let characters = 0
  const held = corpus.files.map((): (Document | undefined)[][] => [])
  const onBatch = (documents: Document[], file: number): void => {
    const chunk: (Document | undefined)[] = []
    documents.forEach((document, position) => {
      // Multiples of the golden ratio spread evenly at every share, and the first document always stays.
      const draw = (seen++ * 0.6180339887498949) % 1
      if (draw >= share) return
      chunk[position] = document
      kept.push({ chunk, position, draw })
      characters += sizeOf(document)
    })
    while (characters > most && kept.length > 1) {
      share *= 0.85
      for (const { chunk, position } of kept.filter(({ draw }) => draw >= share)) {
        characters -= sizeOf(chunk[position]!)
        chunk[position] = undefined
      }
      kept = kept.filter(({ draw }) => draw < share)
    }
    held[file].push(chunk)
  }
  const { report, merges } = await scanCorpus(corpus, context, { onBatch, reread: (file) => held[file] })
  const documents = held
    .flatMap((chunks, file) => chunks.flatMap((chunk, at) => merged(chunk, merges[file][at])))
    .filter((document) => document !== undefined)
  if (!corpus.sample) return { documents, report }
  const { sampleDocuments } = await import('./sample-documents')
  return { documents: documents.concat(await sampleDocuments(context)), report }
}

export function sizeOf({ title, text, tags }: Document): number {
  return 100 + title.length + text.length + tags.length * 20
}
