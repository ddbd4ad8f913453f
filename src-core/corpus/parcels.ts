import { InputError } from '../input-error'
import { beginsWith, peek, signatures, type PeekedSource } from '../io/bytes'
import type { ByteSource } from '../io/file'
import { headText } from '../io/text'
import { blocks } from './blocks'

import { isFromFolder, type Batch, type Parcel, type ReadOptions, type SkippedRecord } from './parcel'
import { firstJsonLines, isJsonLines, lastLineEnd, parseJsonLines } from './readers/json-lines'
import { checkFields } from './readers/json-records'

/**
 * Tells a file's format by its content and gives it in parcels, at least one. The same file gives the same parcels.
 * A file that cannot be read is refused, unless it only happened to lie in a folder: then it is listed as skipped.
 */
export async function* readParcels(source: ByteSource, options: ReadOptions = {}): AsyncGenerator<Parcel> {
  const file = source.name
  const peeked = await peek(source, options.onRead)
  let begun = false
  try {
    for await (const parcel of parcelsOf(peeked, options)) {
      begun = true
      yield parcel
    }
  } catch (error) {
    if (begun || !isFromFolder(file) || !(error instanceof InputError)) throw error
    const reason = error.message.replace(`${file} `, 'It ')
    yield { kind: 'parsed', file, format: 'Not read', documents: [], skipped: [{ file, line: 1, reason }] }
  } finally {
    await peeked.close()
  }
}

async function* parcelsOf(source: PeekedSource, options: ReadOptions): AsyncGenerator<Parcel> {
  const file = source.name
  const { columns } = options
  const isText = !Object.values(signatures).some((signature) => beginsWith(source.head, signature))
  const head = isText ? headText(source) : ''
  if (head.trim() && isJsonLines(file, head)) {
    checkFields(file, firstJsonLines(head), columns)
    for await (const block of blocks(source, lastLineEnd)) {
      yield { kind: 'json-lines', file, format: 'JSON Lines', columns, ...block }
    }
  } else if (/^\s*<[^]{0,2000}Pubmed(Book)?Article/.test(head)) {
    if (!/<(Pubmed(Book)?Article|DeleteCitation)[\s>]/.test(head))
      throw new InputError(`${file} holds no documents.`)
    const { lastArticleEnd } = await import('./readers/pubmed-xml')
    for await (const block of blocks(source, lastArticleEnd)) {
      yield { kind: 'pubmed-xml', file, format: 'PubMed XML', ...block }
    }
  } else yield* parsedParcels(source, options)
}

async function* parsedParcels(source: PeekedSource, options: ReadOptions): AsyncGenerator<Parcel> {
  const file = source.name
  const { format, batches } = await (await import('./recognise')).recognise(source, options)
  // Nothing is given out before the first document, so that a file without any is refused whole.
  let early: SkippedRecord[] | undefined = []
  for await (const { documents, skipped } of batches) {
    const pending: SkippedRecord[] = early?.concat(skipped) ?? skipped
    if (early && documents.length === 0) {
      early = pending
      if (early.length > 100_000) break
    } else if (documents.length + pending.length > 0) {
      early = undefined
      yield { kind: 'parsed', file, format, documents, skipped: pending }
    }
  }
  if (early) {
    const cause = early[0] ? ` Line ${early[0].line}: ${early[0].reason}` : ''
    throw new InputError(`${file} holds no documents that can be read (${format}).${cause}`)
  }
}

export async function unpackParcel(parcel: Parcel): Promise<Batch> {
  switch (parcel.kind) {
    case 'json-lines':
      return parseJsonLines(parcel, parcel.file, parcel.columns)
    case 'pubmed-xml':
      return (await import('./readers/pubmed-xml')).parsePubmedXml(parcel, parcel.file)
    case 'parsed':
      return parcel
  }
}
