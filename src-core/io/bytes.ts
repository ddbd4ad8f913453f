import { InputError } from '../input-error'
import { joinBytes, type ByteSource } from './file'
import { limits, megabytes } from './limits'

const headSize = 1 << 16

export interface PeekedSource extends ByteSource {
  /** The first 64 kB or more, or all of a shorter file. */
  head: Uint8Array
  /** Lets go of a file that was not read to its end. */
  close(): Promise<void>
}

/** Shows how a file begins without reading it twice. The source that it returns can be read once. */
export async function peek(
  source: ByteSource,
  onRead?: (storedBytes: number) => void,
): Promise<PeekedSource> {
  const rest = source.chunks(onRead)[Symbol.asyncIterator]()
  const first: Uint8Array[] = []
  for (let length = 0; length < headSize;) {
    const step = await rest.next()
    if (step.done) break
    first.push(step.value)
    length += step.value.length
  }
  const head = first.length === 1 ? first[0] : joinBytes(first)
  const close = async (): Promise<void> => void (await rest.return?.())
  return {
    name: source.name,
    head,
    close,
    async *chunks() {
      try {
        yield head
        for (let step = await rest.next(); !step.done; step = await rest.next()) yield step.value
      } finally {
        await close()
      }
    },
  }
}

/** For the formats that cannot be read a piece at a time. */
export async function readWhole(source: ByteSource, limit = limits.wholeFileBytes): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  let length = 0
  for await (const chunk of source.chunks()) {
    length += chunk.length
    if (length > limit) throw tooLarge(source.name, limit)
    chunks.push(chunk)
  }
  return joinBytes(chunks)
}

export function tooLarge(file: string, limit = limits.wholeFileBytes): InputError {
  return new InputError(
    `${file} holds more than ${megabytes(limit)}, the limit for its format. Split it into smaller files.`,
  )
}

export function recordTooLarge(file: string, line: number): InputError {
  return new InputError(
    `${file}, line ${line}: a record is longer than the limit of ${megabytes(limits.recordBytes)}. The file may be damaged.`,
  )
}

/** Whether the bytes begin with a signature, written one character a byte. */
export function beginsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, index) => bytes[index] === character.charCodeAt(0))
}

/** How the binary formats begin. An XLSX workbook is a ZIP archive. */
export const signatures = { pdf: '%PDF-', zip: 'PK\x03\x04', oldOffice: '\xd0\xcf\x11\xe0' }

/** A web server may have put some bytes before the signature, and viewers allow for that. */
export function isPdf(head: Uint8Array): boolean {
  return (
    /^[^]{0,1000}?%PDF-\d\.\d\s*[\r\n](?:%|\s*\d+ \d+ obj)/.test(
      String.fromCharCode(...head.subarray(0, 1100)),
    ) || beginsWith(head, signatures.pdf)
  )
}

export function isBinary(head: Uint8Array): boolean {
  return isPdf(head) || Object.values(signatures).some((signature) => beginsWith(head, signature))
}
