import type { ByteSource } from '@core/io/file'

export const bytesOf = (content: string | Uint8Array) =>
  typeof content === 'string' ? Buffer.from(content) : content

/** A file in memory, given in chunks as large as the host's unless a size is named. */
export function sourceOf(name: string, content: string | Uint8Array, chunkSize = 2 ** 20): ByteSource {
  const bytes = bytesOf(content)
  return {
    name,
    async *chunks() {
      for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize)
    },
  }
}
