import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { InputError } from '../input-error'
import { beginsWith, readWhole, recordTooLarge, type PeekedSource } from './bytes'
import type { ByteSource } from './file'
import { limits } from './limits'
import { Refusal } from './refusals'

type Decode = (bytes?: Uint8Array, more?: boolean) => string

/** A byte-order mark names the encoding; without one it is UTF-8. Any other is never guessed: see `decodedAs`. */
export function strictDecoder(file: string, head: Uint8Array = new Uint8Array()): Decode {
  const decoder = new TextDecoder(getBOMEncoding(head) ?? 'utf-8', { fatal: true })
  return (bytes, more = false) => {
    try {
      return decoder.decode(bytes, { stream: more })
    } catch {
      throw new Refusal(
        `${file} is not valid ${decoder.encoding.toUpperCase()} text. It may be in another encoding, such as Windows-1252: ` +
          'name that (--encoding FILE=windows-1252 on the command line), or save it as UTF-8 (in Excel, "CSV UTF-8").',
        'choose encoding',
      )
    }
  }
}

/** The encoding that a byte-order mark names, which no choice overrules. */
export function markedEncoding(head: Uint8Array): string | undefined {
  return getBOMEncoding(head)
    ?.replace(/[bl]e$/, '')
    .toUpperCase()
}

export async function readText(source: ByteSource, limit?: number): Promise<string> {
  const bytes = await readWhole(source, limit)
  return withoutColours(strictDecoder(source.name, bytes)(bytes))
}

/** How a file begins, to tell its format by. The last line may be cut short. */
export function headText({ name, head }: PeekedSource): string {
  const start = head.subarray(0, 1 << 16)
  if (beginsWith(head, '{\\rtf'))
    throw new InputError(
      `${name} is in Rich Text Format (RTF). Save it as plain text, or a document as DOCX.`,
    )
  if (!getBOMEncoding(head) && start.subarray(0, 512).filter((byte) => byte === 0).length > 1) {
    throw new Refusal(
      `${name} is not a text file, since it holds NUL bytes, or is UTF-16 without a byte-order mark. If it is text, name its encoding or save it as UTF-8.`,
      'choose encoding',
    )
  }
  return withoutColours(strictDecoder(name, head)(start, true)).replace(/\r{0,2}\n|\r/g, '\n')
}

/** Output that is saved from a terminal, or piped from grep, may keep its colour codes. */
export function withoutColours(text: string): string {
  // eslint-disable-next-line no-control-regex
  return text.includes('\x1b') ? text.replace(/\x1b\[[\d;]{0,20}[mK]/g, '') : text
}

export async function* textChunks(source: PeekedSource): AsyncGenerator<string> {
  const decode = strictDecoder(source.name, source.head)
  for await (const chunk of source.chunks()) yield decode(chunk, true)
  yield decode()
}

/** The content as UTF-8, for readers that cut it into records before they decode it. */
export async function* utf8Chunks(source: PeekedSource): AsyncGenerator<Uint8Array> {
  if (!getBOMEncoding(source.head)) return yield* source.chunks()
  const encoder = new TextEncoder()
  for await (const text of textChunks(source)) yield encoder.encode(text)
}

export interface Lines {
  /** Counted from 1. */
  firstLine: number
  lines: string[]
}

export async function* lineBatches(source: PeekedSource): AsyncGenerator<Lines> {
  let firstLine = 1
  let rest = ''
  for await (const text of textChunks(source)) {
    // A carriage return at the very end may be half of a Windows line end.
    const lines = withoutColours(rest + text).split(/\r{0,2}\n|\r(?!$)/)
    rest = lines.pop()!
    if (lines.length > 0) yield { firstLine, lines }
    firstLine += lines.length
    if (rest.length > limits.recordBytes) throw recordTooLarge(source.name, firstLine)
  }
  if (rest) yield { firstLine, lines: [rest.replace(/\r$/, '')] }
}
