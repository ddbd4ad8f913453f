import type { SaxesTagNS } from 'saxes'
import { messageOf } from '../../input-error'
import { recordTooLarge, type PeekedSource } from '../../io/bytes'
import { limits } from '../../io/limits'
import { textChunks } from '../../io/text'
import { xmlParser } from '../../io/xml-parser'
import { fileFault } from '../import/fault'
import type { Outline } from '../import/outline'
import { defineEntities } from './entities'

export type Tag = SaxesTagNS

export interface XmlHandler {
  open(tag: Tag): void
  /** All the text between two tags, in one piece. */
  text(text: string): void
  close(tag: Tag): void
}

export interface XmlReader extends XmlHandler {
  outline(): Outline
}

/** Streams a file through the reader that `readerFor` picks by the root element. */
export async function parseXml(source: PeekedSource, readerFor: (root: Tag) => XmlReader): Promise<Outline> {
  let reader: XmlReader | undefined
  let text = ''
  let sinceTag = 0
  const endText = (): void => {
    if (text) reader?.text(text)
    text = ''
    sinceTag = 0
  }
  const parser = xmlParser({ xmlns: true } as const, {
    onText: (piece) => (text += piece),
    onOpen(tag) {
      endText()
      ;(reader ??= readerFor(tag)).open(tag)
    },
    onClose(tag) {
      endText()
      reader!.close(tag)
    },
    fault: (problem) => new Error(`the XML is damaged or cut short: ${problem}`),
  })
  parser.on('doctype', (doctype) => defineEntities(doctype, parser.ENTITIES, () => parser.position))
  const feed = (chunk: string | null): void => {
    try {
      parser.write(chunk)
    } catch (error) {
      throw fileFault(source.name, messageOf(error), parser.line)
    }
  }
  const encoding = declaredEncoding(source.head)
  let begun = false
  for await (const chunk of encoding ? decodedChunks(source, encoding) : textChunks(source)) {
    sinceTag += chunk.length
    if (sinceTag > limits.recordBytes) throw recordTooLarge(source.name, parser.line)
    // Editors leave blank lines above the declaration, which XML forbids.
    feed(begun ? chunk : chunk.replace(/^\s+(?=<\?xml)/, ''))
    begun = true
  }
  feed(null)
  return reader!.outline()
}

/** The encoding that an XML declaration names, if it is not a form of Unicode. */
function declaredEncoding(head: Uint8Array): string | undefined {
  const start = String.fromCharCode(...head.subarray(0, 200))
  return /^<\?xml[^>]*\sencoding\s*=\s*["']((?!utf)[\w-]+)/i.exec(start)?.[1]
}

async function* decodedChunks(source: PeekedSource, encoding: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder>
  try {
    decoder = new TextDecoder(encoding)
  } catch {
    throw fileFault(source.name, `the encoding ${encoding} is unknown. Save the file as UTF-8.`)
  }
  for await (const chunk of source.chunks()) yield decoder.decode(chunk, { stream: true })
}
