import { InputError } from '../../input-error'
import { limits, megabytes } from '../../io/limits'
import { searchable } from '../blocks'
import { filters, type Sink } from './pdf-filters'

/** Each filter multiplies the work of the next. Writers use two at most. */
const mostFilters = 8

/**
 * The PDF library unpacks each stream whole and sets no limit. So this unpacks them first, a slice at a time,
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
    try {
      unpacking(filtersOf(dictionary), count)(bytes.subarray(start, end))
    } catch (error) {
      // A stream that is damaged or encrypted is the library's to judge.
      if (error instanceof InputError) throw error
    }
  }
}

/** Filters that are given by reference cannot be seen here, and are taken to be Flate. */
function filtersOf(dictionary: string): string[] {
  const plain = dictionary.replace(/#([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  )
  const listed = /\/F(?:ilter)?\s*(\[[^\]]*\]|\/\w+)/.exec(plain)?.[1].match(/\w+/g) ?? []
  const known = listed.filter((name) => Object.hasOwn(filters, name))
  return known.length > 0 ? known.slice(0, mostFilters) : Array<string>(mostFilters).fill('FlateDecode')
}

/** Counts what each filter gives, and hands that to the next. */
function unpacking([first, ...rest]: string[], count: (length: number) => void): Sink {
  if (!first) return () => {}
  let next: Sink | undefined
  return filters[first]((bytes) => {
    count(bytes.length)
    ;(next ??= unpacking(rest, count))(bytes)
  })
}
