import type { Corpus } from '../corpus/document'
import { InputError } from '../input-error'
import { fnv1a } from '../io/hash'
import type { JobContext } from '../runtime/context'
import { fillStore, forEachPage, LostPage, storeKeyOf, type OnPage, type Store } from './document-store'
import { Tagger, type Tagging } from './tagger'

/** All that the window holds of a corpus. Documents are known by their numbers in the store. */
export interface Catalogue {
  store: Store
  /** By document; 0 if it has none. */
  years: Int16Array
  /** By document, the `fnv1a` of its ID, by which a quotation finds it. */
  idHashes: Int32Array
}

export interface InvertedIndex extends Catalogue {
  /** The documents of each term in turn, ascending. */
  postings: Int32Array
  /** By term, where its documents begin; and then their end. */
  postingStarts: Int32Array
}

/** Which documents mention each term. The files are read only if their documents are not yet in the store. */
export async function indexDocuments(
  corpus: Corpus,
  tagging: Tagging,
  afresh: boolean,
  context: JobContext,
): Promise<InvertedIndex> {
  const { cache } = context
  if (!cache) throw new InputError('Documents can be listed only where there is a cache.')
  const key = await storeKeyOf(corpus, context)
  const [storeEntry, indexEntry] = [`store ${key}`, `index ${key} ${cache.digest(JSON.stringify(tagging))}`]
  const known = !afresh && (await cache.get(indexEntry))
  if (known) return known as InvertedIndex
  const tagger = await Tagger.create(tagging)
  const fromFiles = (): Promise<InvertedIndex> =>
    invert(tagger, tagging, (onPage) => fillStore(corpus, key, context, onPage))
  const stored = afresh ? undefined : ((await cache.get(storeEntry)) as Store | undefined)
  const index = !stored
    ? await fromFiles()
    : await invert(tagger, tagging, (onPage) =>
        forEachPage(stored, context, 'Finding concepts', onPage).then(() => stored),
      ).catch((error) => {
        if (error instanceof LostPage) return fromFiles()
        throw error
      })
  await cache.put(storeEntry, index.store)
  await cache.put(indexEntry, index)
  return index
}

async function invert(
  tagger: Tagger,
  { terms }: Tagging,
  read: (onPage: OnPage) => Promise<Store>,
): Promise<InvertedIndex> {
  const lists = terms.map((): number[] => [])
  const years: number[] = []
  const idHashes: number[] = []
  const store = await read((documents) => {
    for (const document of documents) {
      if (terms.length > 0) for (const term of tagger.termsIn(document)) lists[term].push(years.length)
      years.push(document.year ?? 0)
      idHashes.push(fnv1a(document.id))
    }
  })
  const postingStarts = new Int32Array(terms.length + 1)
  lists.forEach((list, term) => (postingStarts[term + 1] = postingStarts[term] + list.length))
  const postings = new Int32Array(postingStarts[terms.length])
  lists.forEach((list, term) => postings.set(list, postingStarts[term]))
  return {
    store,
    years: Int16Array.from(years),
    idHashes: Int32Array.from(idHashes),
    postings,
    postingStarts,
  }
}
