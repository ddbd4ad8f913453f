import { Unzlib } from 'fflate'
import { InputError } from '../../input-error'
import { limits, megabytes } from '../../io/limits'
import { searchable } from '../blocks'

/** Deflate packs at most 1,032 to 1, so a slice never gives more than some 17 MB. */
const sliceSize = 1 << 14
const deepestPacking = 4

/**
 * The PDF library inflates each stream whole and sets no limit. So this inflates them first, a slice at a time,
 * and keeps only the count. Pictures are passed over, as they are when the text is read.
 */
export function checkExpansion(file: string, bytes: Uint8Array): void {
  let total = 0
  const count = (length: number): void => {
    if ((total += length) <= limits.wholeFileBytes) return
    throw new InputError(
      `${file} unpacks to more than ${megabytes(limits.wholeFileBytes)}, the limit for a PDF.`,
    )
  }
  const view = searchable(bytes)
  for (let end = 0, at; (at = view.indexOf('stream', end)) >= 0;) {
    const dictionary = view
      .toString('latin1', Math.max(end, at - 2000), at)
      .split('endobj')
      .at(-1)!
    let start = at + 'stream'.length
    while (view[start] === 13 || view[start] === 10 || view[start] === 32) start++
    end = start
    if (!/>>\s*$/.test(dictionary)) continue
    const close = view.indexOf('endstream', start)
    end = close < 0 ? view.length : close
    if (/\/Subtype\s*\/Image/.test(dictionary)) continue
    inflating(count, deepestPacking)(bytes.subarray(start, end))
  }
}

/** Counts what some bytes inflate to, and what that inflates to in turn. It lets go of what is not deflated. */
function inflating(count: (length: number) => void, depth: number): (bytes: Uint8Array) => void {
  let next: ReturnType<typeof inflating> | undefined
  let isDeflated = depth > 0
  const stream = new Unzlib((inflated) => {
    count(inflated.length)
    ;(next ??= inflating(count, depth - 1))(inflated)
  })
  return (bytes) => {
    try {
      for (let at = 0; isDeflated && at < bytes.length; at += sliceSize)
        stream.push(bytes.subarray(at, at + sliceSize))
    } catch (error) {
      if (error instanceof InputError) throw error
      isDeflated = false
    }
  }
}
