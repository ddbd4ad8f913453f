import type { Chunk } from './chunk'

/** With less than this to read, a thread takes longer to start than it saves. */
export const bytesPerThread = 2 << 20
/** Enough that a helper has work while this thread parses a chunk of its own. */
const chunksAhead = 3

/** The outer promise is for when another chunk can be taken, and the inner for when this one is done. */
export type Dispatch<Request, Result> = (request: Request) => Promise<{ result: Promise<Result> | Result }>

/** For the thread that reads: hands each chunk to a helper that has room, and keeps those for which none has. */
export function shareChunks<Request extends { chunk: Chunk }, Result>(
  own: (request: Request) => Promise<Result>,
  helpers: ((request: Request, transfer: ArrayBuffer[]) => Promise<Result>)[],
): Dispatch<Request, Result> {
  const loads = helpers.map(() => 0)
  let failure: unknown
  return async (request) => {
    if (failure) throw failure
    const least = loads.indexOf(Math.min(...loads))
    if (least < 0 || loads[least] >= chunksAhead) return { result: await own(request) }
    loads[least]++
    const chunk =
      'bytes' in request.chunk ? { ...request.chunk, bytes: request.chunk.bytes.slice() } : request.chunk
    const result = helpers[least](
      { ...request, chunk },
      'bytes' in chunk ? [chunk.bytes.buffer as ArrayBuffer] : [],
    )
    result.then(
      () => loads[least]--,
      (error) => (failure ??= error),
    )
    return { result }
  }
}
