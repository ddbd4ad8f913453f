import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js'
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js'
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js'
import { utf16fromString } from '@exodus/bytes/utf16.js'
import { joinBytes } from '../../io/file'
import type { SourceSyntax } from '../catalogue'
import type { Triple } from '../rdf/triple'
import { declaredEncoding } from '../xml/parse-xml'
import type { Patch } from './patch'

/** A file's statements, with a way to change some of them and leave the rest of its text alone. */
export interface SourceDocument {
  triples: Triple[]
  prefixes: Map<string, string>
  /** The kinds of its axioms that have no triples. */
  others?: string[]
  edit?(patch: Patch): string
}

export async function sourceDocument(
  text: string,
  file: string,
  syntax: SourceSyntax,
): Promise<SourceDocument> {
  switch (syntax) {
    case 'turtle':
      return (await import('./edit-turtle')).turtleDocument(text, file)
    case 'rdf-xml':
      return (await import('./edit-rdf-xml')).rdfXmlDocument(text, file)
    case 'obo':
      return (await import('./edit-obo')).oboDocument(text, file)
    case 'functional':
      return (await import('./edit-axioms')).functionalDocument(text, file)
    case 'owl-xml':
      return (await import('./edit-axioms')).owlXmlDocument(text, file)
    case 'json-ld': {
      const { parseJsonLd, prefixesOf } = await import('../rdf/read-json-ld')
      const [content, triples] = [JSON.parse(text), [] as Triple[]]
      await parseJsonLd(content, file, (triple) => triples.push(triple))
      return { triples, prefixes: prefixesOf(content) }
    }
  }
}

export function decoded(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes)
}

/** In the encoding of the original, with its byte-order mark. Only XML has other encodings than Unicode's. */
export function encodedLike(original: Uint8Array, text: string): Uint8Array {
  const encoding = new TextDecoder(encodingOf(original)).encoding
  const marked = getBOMEncoding(original) ? `\ufeff${text}` : text
  if (encoding === 'utf-8') return new TextEncoder().encode(marked)
  if (encoding.startsWith('utf-16'))
    return utf16fromString(marked, encoding === 'utf-16be' ? 'uint8-be' : 'uint8-le') as Uint8Array
  // Parsers that take ISO-8859-1 or ASCII at their word lack the characters that Windows-1252 adds.
  const declared = declaredEncoding(original)!
  const beyond = /ascii/i.test(declared)
    ? /[^\0-\x7f]/u
    : /8859-1$|latin-?1$/i.test(declared)
      ? /[^\0-\xff]/u
      : /$^/
  const own = new Set(decoded(original).match(/[^\0-\x7f]/gu))
  const isMultibyte = /^(gb|big5|euc-|shift_jis|iso-2022)/.test(encoding)
  const encode = (isMultibyte ? createMultibyteEncoder : createSinglebyteEncoder)(encoding)
  const pieces = text.split(/([^\0-\x7f])/u).map((piece, index) => {
    const ascii = (content: string): Uint8Array => new TextEncoder().encode(content)
    if (index % 2 === 0) return ascii(piece)
    try {
      if (own.has(piece) || !beyond.test(piece)) return encode(piece)
    } catch {
      // The encoding has no byte for it.
    }
    return ascii(`&#${piece.codePointAt(0)};`)
  })
  return joinBytes(pieces)
}

function encodingOf(bytes: Uint8Array): string {
  return getBOMEncoding(bytes) ?? declaredEncoding(bytes) ?? 'utf-8'
}
