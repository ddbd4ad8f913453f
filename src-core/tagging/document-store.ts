import * as z from 'zod'
import { corpusKey } from '../corpus/corpus-key'
import type { Corpus, Document } from '../corpus/document'
import { forEachBatch, sizeOf } from '../corpus/read-documents'
import { storedSize } from '../corpus/scan'
import { InputError } from '../input-error'
import { limits, megabytes } from '../io/limits'
import type { JobContext } from '../runtime/context'
import { grouped } from '../wording'

/**
 * The documents of a corpus, numbered from 0 and kept in the cache in pages. Exports cannot be entered in the middle,
 * so this is what lets one document be read without its file.
 */
export const storeSchema = z.object({
  /** Stands for the content of the files. */
  key: z.string(),
  /** The number of the first document of each page, and then the number of documents. */
  pageStarts: z.array(z.number()),
})
export type Store = z.infer<typeof storeSchema>

export type OnPage = (documents: Document[], firstNumber: number) => void

/** A screen of rows reads a page for each, and the cache holds only so many entries. */
const pageCharacters = 300_000
/** A corpus that is larger is read twice, so that its texts are never all in memory. */
const heldCharacters = 20_000_000

export class LostPage extends InputError {
  constructor() {
    super('The working copy of the documents is gone from the cache, or the disk is too full for it.')
  }
}

export async function storeKeyOf(corpus: Corpus, context: JobContext): Promise<string> {
  if (storedSize(corpus) > limits.browsedBytes) throw tooMany()
  const key =
    context.cache && (await corpusKey(corpus.files, [corpus.sample, corpus.keepDuplicates], context.cache))
  if (key) return key
  throw new InputError('A file of the project cannot be opened. Its row under Documents › Files says why.')
}

/** Reads the files into pages, and shows each to `onPage`. */
export async function fillStore(
  corpus: Corpus,
  key: string,
  context: JobContext,
  onPage: OnPage,
): Promise<Store> {
  const pageStarts = [0]
  let page: Document[] = []
  let characters = 0
  let pageEnd = pageCharacters
  const closePage = async (): Promise<void> => {
    const first = pageStarts.at(-1)!
    if (first + page.length > limits.browsedDocuments || characters > limits.browsedBytes) throw tooMany()
    onPage(page, first)
    await context.cache!.put(pageKey(key, pageStarts.length - 1), page)
    pageStarts.push(first + page.length)
    page = []
    pageEnd = characters + pageCharacters
  }
  const add = async (documents: Document[]): Promise<void> => {
    for (const document of documents) {
      page.push(document)
      if ((characters += sizeOf(document)) > pageEnd) await closePage()
    }
  }
  await forEachBatch(corpus, context, heldCharacters, add)
  if (corpus.sample) await add(await (await import('../corpus/sample-documents')).sampleDocuments(context))
  if (page.length > 0) await closePage()
  return { key, pageStarts }
}

/** Goes through all the documents, a page at a time. */
export async function forEachPage(
  store: Store,
  context: JobContext,
  stage: string,
  onPage: OnPage,
): Promise<void> {
  const pageCount = store.pageStarts.length - 1
  for (let page = 0; page < pageCount; page++) {
    context.report({ stage, share: page / pageCount })
    onPage(await readPage(store, page, context), store.pageStarts[page])
  }
}

/** The documents with these numbers, in the same order. Only one page is held at a time. */
export async function documentsAt(store: Store, numbers: number[], context: JobContext): Promise<Document[]> {
  const found = new Map<number, Document>()
  let open = { page: -1, documents: [] as Document[] }
  for (const number of [...numbers].sort((a, b) => a - b)) {
    if (number >= store.pageStarts[open.page + 1]) {
      const page = store.pageStarts.findLastIndex((start) => start <= number)
      open = { page, documents: await readPage(store, page, context) }
    }
    found.set(number, open.documents[number - store.pageStarts[open.page]])
  }
  return numbers.map((number) => found.get(number)!)
}

async function readPage({ key }: Store, page: number, { cache }: JobContext): Promise<Document[]> {
  const documents = await cache?.get(pageKey(key, page))
  if (!documents) throw new LostPage()
  return documents as Document[]
}

function pageKey(key: string, page: number): string {
  return `documents ${key} ${page}`
}

function tooMany(): InputError {
  return new InputError(
    `The window lists up to ${grouped(limits.browsedDocuments)} documents and ${megabytes(limits.browsedBytes)} of text. ` +
      'Drafts still read all of these, and “espalier tag” writes their concepts as a table.',
  )
}
