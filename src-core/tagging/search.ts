import type { Document } from '../corpus/document'
import type { JobContext } from '../runtime/context'
import { forEachPage, type Store } from './document-store'

/** The words of a query, and its phrases in quotation marks. Each is found in any case, at the start of a word. */
export function patternsOf(query: string): RegExp[] {
  return Array.from(query.normalize().matchAll(/["“”]([^"“”]+)["“”]?|[^\s"“”]+/g), ([whole, phrase]) =>
    (phrase ?? whole).trim(),
  )
    .filter(Boolean)
    .map((part) => {
      const literal = part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '[\\s-]+')
      // Other scripts may have no spaces, and `\b` knows only ASCII.
      return new RegExp(/^\w/.test(part) ? `\\b${literal}` : literal, 'i')
    })
}

/** The numbers of the documents that hold every part of the query, in any of their fields. */
export async function searchDocuments(store: Store, query: string, context: JobContext): Promise<Int32Array> {
  const patterns = patternsOf(query)
  const holds = (
    { id, title, text, authors = '', source = '', doi = '', year, tags }: Document,
    pattern: RegExp,
  ): boolean =>
    [title, text, authors, source, doi, id, String(year ?? ''), ...tags].some((field) => pattern.test(field))
  const found: number[] = []
  await forEachPage(store, context, 'Searching', (documents, first) => {
    documents.forEach(
      (document, at) => patterns.every((pattern) => holds(document, pattern)) && found.push(first + at),
    )
  })
  return Int32Array.from(found)
}
