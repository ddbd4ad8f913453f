import { InputError } from '../input-error'
import { isBinary, peek, type PeekedSource } from '../io/bytes'
import { decodedAs } from '../io/encoding'
import { folderOf } from '../io/file-name'
import { headText } from '../io/text'
import type { JobContext } from '../runtime/context'
import { blocks } from './blocks'
import type { Batch, Chunk } from './chunk'
import type { CorpusFile } from './document'
import { corpusFormats, type CorpusFormat } from './formats'
import { firstJsonLines, isJsonLines, lastLineEnd, parseJsonLines } from './readers/json-lines'
import { checkFields } from './readers/json-records'

export type ReadingContext = Pick<JobContext, 'open' | 'resource' | 'cache'>

export interface ReadOptions {
  /** Told how many bytes of the stored file each step consumed. */
  onRead?: (storedBytes: number) => void
  /** Authors and journals are most of a PubMed record, and are passed over unless they are asked for. */
  withCitations?: boolean
}

/** A file whose first records are all broken is not in the format that it seemed to be in. */
const mostSkippedAtStart = 100_000

/**
 * Gives a file in chunks, at least one. The same file gives the same chunks. A file that cannot be read is refused,
 * unless it only happened to lie in a folder: then it is listed as skipped.
 */
export async function* readChunks(
  source: CorpusFile,
  context: ReadingContext,
  { onRead, withCitations }: ReadOptions = {},
): AsyncGenerator<Chunk> {
  const bytes = decodedAs(context.open(source.file), source.encoding)
  const file = bytes.name
  let peeked: PeekedSource | undefined
  let begun = false
  try {
    peeked = await peek(bytes, onRead)
    for await (const chunk of chunksOf(peeked, source, context, withCitations)) {
      begun = true
      yield chunk
    }
  } catch (error) {
    if (begun || !folderOf(file) || !(error instanceof InputError)) throw error
    const reason = error.message.replace(`${file} `, 'It ')
    yield { kind: 'parsed', file, format: 'Not read', documents: [], skipped: [{ file, line: 1, reason }] }
  } finally {
    await peeked?.close()
  }
}

export async function parseChunk(chunk: Chunk): Promise<Batch> {
  switch (chunk.kind) {
    case 'json-lines':
      return { ...parseJsonLines(chunk, chunk.file, chunk.columns), notes: chunk.notes }
    case 'pubmed-xml':
      return (await import('./readers/pubmed-xml')).parsePubmedXml(chunk, chunk.file, chunk.withCitations)
    case 'parsed':
      return chunk
  }
}

/** The two formats of very large corpora are cut into blocks here and parsed later, on any thread. */
async function* chunksOf(
  source: PeekedSource,
  settings: CorpusFile,
  context: ReadingContext,
  withCitations?: boolean,
): AsyncGenerator<Chunk> {
  const file = source.name
  const { columns } = settings
  const head = isBinary(source.head) ? '' : headText(source)
  const format = settings.format ?? blockFormatOf(file, head)
  if (format === 'jsonl' && head.trim()) {
    let notes: string[] | undefined = checkFields(file, firstJsonLines(head, columns), columns)
    for await (const block of blocks(source, lastLineEnd)) {
      yield { kind: 'json-lines', file, format: corpusFormats.jsonl, columns, notes, ...block }
      notes = undefined
    }
  } else if (format === 'pubmed-xml') {
    if (!/<(Pubmed(Book)?Article|DeleteCitation)[\s>]/.test(head))
      throw new InputError(`${file} holds no documents.`)
    const { lastArticleEnd } = await import('./readers/pubmed-xml')
    for await (const block of blocks(source, lastArticleEnd)) {
      yield { kind: 'pubmed-xml', file, format: corpusFormats[format], withCitations, ...block }
    }
  } else yield* parsedChunks(source, settings, context)
}

function blockFormatOf(file: string, head: string): CorpusFormat | undefined {
  if (head.trim() && isJsonLines(file, head)) return 'jsonl'
  return /^\s*<[^]{0,2000}Pubmed(Book)?Article/.test(head) ? 'pubmed-xml' : undefined
}

async function* parsedChunks(
  source: PeekedSource,
  settings: CorpusFile,
  context: ReadingContext,
): AsyncGenerator<Chunk> {
  const file = source.name
  const { format, batches } = await (await import('./open-reader')).openReader(source, settings, context)
  // Nothing is given out before the first document, so that a file without any is refused whole.
  const waiting: Batch[] = []
  let begun = false
  let skippedCount = 0
  for await (const batch of batches) {
    if (batch.documents.length + batch.skipped.length > 0 || batch.notes?.length) waiting.push(batch)
    begun ||= batch.documents.length > 0
    if (begun) for (const ready of waiting.splice(0)) yield { kind: 'parsed', file, format, ...ready }
    else if ((skippedCount += batch.skipped.length) > mostSkippedAtStart) break
  }
  if (begun) return
  const [first] = waiting.flatMap(({ skipped }) => skipped)
  const cause = first ? ` Line ${first.line}: ${first.reason}` : ''
  throw new InputError(`${file} holds no documents that can be read (${format}).${cause}`)
}
