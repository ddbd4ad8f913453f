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

/** `end` is where the tag ends in the text. */
export interface XmlHandler {
  open(tag: Tag, end: number): void
  /** All the text between two tags, in one piece. */
  text(text: string): void
  close(tag: Tag, end: number): void
}

export interface XmlReader extends XmlHandler {
  outline(): Outline
}

type HandlerFor = (root: Tag, end: number) => XmlHandler

/** Streams a file through the reader that `readerFor` picks by the root element. */
export async function parseXml(source: PeekedSource, readerFor: (root: Tag) => XmlReader): Promise<Outline> {
  let reader: XmlReader | undefined
  const feed = xmlFeed(source.name, (root) => (reader = readerFor(root)))
  const encoding = declaredEncoding(source.head)
  for await (const chunk of encoding ? decodedChunks(source, encoding) : textChunks(source)) feed(chunk)
  feed(null)
  return reader!.outline()
}

export function parseXmlText(text: string, file: string, handlerFor: HandlerFor): void {
  const feed = xmlFeed(file, handlerFor)
  for (let at = 0; at < text.length; at += 1 << 20) feed(text.slice(at, at + (1 << 20)))
  feed(null)
}

/** Takes the text a piece at a time, and then null. */
function xmlFeed(file: string, handlerFor: HandlerFor): (chunk: string | null) => void {
  let handler: XmlHandler | undefined
  let text = ''
  let sinceTag = 0
  let skipped: number | undefined
  const endText = (): number => {
    if (text) handler?.text(text)
    text = ''
    sinceTag = 0
    return parser.position + skipped!
  }
  const parser = xmlParser({ xmlns: true } as const, {
    onText: (piece) => (text += piece),
    onOpen(tag) {
      const end = endText()
      ;(handler ??= handlerFor(tag, end)).open(tag, end)
    },
    onClose: (tag) => handler!.close(tag, endText()),
    fault: (problem) => new Error(`the XML is damaged or cut short: ${problem}`),
  })
  parser.on('doctype', (doctype) => defineEntities(doctype, parser.ENTITIES, () => parser.position))
  return (chunk) => {
    sinceTag += chunk?.length ?? 0
    if (sinceTag > limits.recordBytes) throw recordTooLarge(file, parser.line)
    // Editors leave blank lines above the declaration, which XML forbids.
    const blanks = skipped === undefined ? (/^\s+(?=<\?xml)/.exec(chunk ?? '')?.[0].length ?? 0) : 0
    skipped ??= blanks
    try {
      parser.write(chunk && chunk.slice(blanks))
    } catch (error) {
      throw fileFault(file, messageOf(error), parser.line)
    }
  }
}

/** The encoding that an XML declaration names, if it is not a form of Unicode. */
export function declaredEncoding(head: Uint8Array): string | undefined {
  const start = String.fromCharCode(...head.subarray(0, 200))
  return /^<\?xml[^>]*\sencoding\s*=\s*["']((?!utf)[\w-]+)/i.exec(start)?.[1]
}

async function* decodedChunks(source: PeekedSource, encoding: string): AsyncGenerator<string> {
  // Node's own decoder takes Windows-1252 for Latin-1 in some versions.
  const { TextDecoder } = await import('@exodus/bytes/encoding.js')
  let decoder: InstanceType<typeof TextDecoder>
  try {
    decoder = new TextDecoder(encoding)
  } catch {
    throw fileFault(source.name, `the encoding ${encoding} is unknown. Save the file as UTF-8.`)
  }
  for await (const chunk of source.chunks()) yield decoder.decode(chunk, { stream: true })
}
