import { joinBytes } from '../io/file'

/** The gzip checksum shows any later damage. */
export async function compress(pieces: Uint8Array[]): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  for await (const chunk of transformed(pieces, new CompressionStream('gzip'))) chunks.push(chunk)
  return joinBytes(chunks)
}

/** Stops as soon as the stream gives more than `size` bytes. */
export async function expand(compressed: Uint8Array[], size: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(size)
  let filled = 0
  for await (const chunk of transformed(compressed, new DecompressionStream('gzip'))) {
    bytes.set(chunk, filled)
    filled += chunk.length
  }
  if (filled < size) throw new RangeError('The stream is shorter than its header says.')
  return bytes
}

export function jsonLine(value: unknown): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify(value)}\n`)
}

export function parseJson(bytes: Uint8Array): unknown {
  return JSON.parse(new TextDecoder().decode(bytes))
}

async function* transformed(pieces: Uint8Array[], through: CompressionStream): AsyncGenerator<Uint8Array> {
  const source = new ReadableStream({
    start(controller) {
      for (const piece of pieces) if (piece.length > 0) controller.enqueue(piece)
      controller.close()
    },
  })
  const reader = source.pipeThrough<Uint8Array>(through).getReader()
  for (let step = await reader.read(); !step.done; step = await reader.read()) yield step.value
}
