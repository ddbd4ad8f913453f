import * as z from 'zod'

/** A file that the user chose. Only the host can turn the token into a path. */
export const fileRefSchema = z.object({
  token: z.string(),
  name: z.string(),
  size: z.number(),
  /** Of its content when it joined a project, to tell when it has changed. */
  fingerprint: z.string().optional(),
})
export type FileRef = z.infer<typeof fileRefSchema>

/** Named bytes that can be read any number of times. */
export interface ByteSource {
  /** Without any `.gz`, so that the extension names the format. */
  name: string
  /** The content, gunzipped. `onRead` is told how many bytes of the stored file each step consumed. */
  chunks(onRead?: (storedBytes: number) => void): AsyncIterable<Uint8Array>
}

/** With `room`, which must be large enough, the result is a view of that. */
export function joinBytes(chunks: Uint8Array[], room?: Uint8Array): Uint8Array {
  const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0)
  const joined = room?.subarray(0, length) ?? new Uint8Array(length)
  let offset = 0
  for (const chunk of chunks) {
    joined.set(chunk, offset)
    offset += chunk.length
  }
  return joined
}

export function textSource(name: string, text: string): ByteSource {
  return {
    name,
    async *chunks() {
      yield new TextEncoder().encode(text)
    },
  }
}
