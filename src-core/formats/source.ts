import * as z from 'zod'
import { joinBytes, type ByteSource } from '../io/file'
import { fnvStart, fnvStep } from '../io/hash'
import { formatNames } from './catalogue'

/** A larger file is read, but not kept for writing back. docs/reference/limits.md states it. */
export const largestSource = 100 << 20

/** The file that a taxonomy was read from. It has content if it can be written back. */
export const sourceSchema = z.object({
  name: z.string(),
  format: z.enum(formatNames).optional(),
  /** What reading it left out, if that is at hand. */
  notes: z.array(z.string()).optional(),
  content: z.instanceof(Uint8Array<ArrayBufferLike>).optional(),
})
export type Source = z.infer<typeof sourceSchema>

/** Takes note of a file's bytes as they pass, since a pipe can be read only once. */
export class Recording implements ByteSource {
  readonly name: string
  private readonly kept: Uint8Array[] = []
  private readonly lanes = [fnvStart, ~fnvStart]
  private length = 0

  constructor(private readonly source: ByteSource) {
    this.name = source.name
  }

  async *chunks(onRead?: (storedBytes: number) => void): AsyncIterable<Uint8Array> {
    for await (const chunk of this.source.chunks(onRead)) {
      let [first, second] = this.lanes
      for (let at = 0; at < chunk.length; at++) {
        first = fnvStep(first, chunk[at])
        second = fnvStep(second, first >>> 8)
      }
      this.lanes.splice(0, 2, first, second)
      this.length += chunk.length
      if (this.length <= largestSource) this.kept.push(chunk)
      yield chunk
    }
  }

  /** Tells one version of a file from another. */
  get digest(): string {
    return [this.length, ...this.lanes].map((number) => (number >>> 0).toString(36)).join('-')
  }

  get content(): Uint8Array | undefined {
    return this.length <= largestSource ? joinBytes(this.kept) : undefined
  }
}

export function bytesSource(name: string, content: Uint8Array | string): ByteSource {
  return {
    name,
    async *chunks() {
      yield typeof content === 'string' ? new TextEncoder().encode(content) : content
    },
  }
}

export async function digestOf(source: ByteSource): Promise<string> {
  const recording = new Recording(source)
  for await (const chunk of recording.chunks()) void chunk
  return recording.digest
}
