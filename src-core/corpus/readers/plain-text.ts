import type { PeekedSource } from '../../io/bytes'
import { unquoted } from '../../io/delimited'
import { lineBatches } from '../../io/text'
import { emptyDocument } from '../fields'
import { addRecord, type Batch } from '../chunk'

export async function* readLines(source: PeekedSource): AsyncGenerator<Batch> {
  for await (const { firstLine, lines } of lineBatches(source)) {
    const batch: Batch = { documents: [], skipped: [] }
    lines.forEach((line, index) => {
      const text = unquoted(line.trim())
      if (text) addRecord(batch, source.name, firstLine + index, { ...emptyDocument(), text })
    })
    yield batch
  }
}

/** Prose that was wrapped at a margin: lines of one length, many of which break off in mid-sentence. */
export function isWrapped(head: string): boolean {
  const lines = head.split('\n', 200).map((line) => line.trim())
  const filled = lines.filter(Boolean)
  const margin = Math.max(...filled.map((line) => line.length))
  const breaks = lines.filter(
    (line, index) =>
      line.length > margin - 15 && /[\p{L},-]$/u.test(line) && /^\p{Ll}/u.test(lines[index + 1] ?? ''),
  )
  return margin >= 60 && margin <= 130 && breaks.length > filled.length / 3 && /\. +\p{Lu}/u.test(head)
}

/** Joins wrapped lines into paragraphs, and the halves of a word that was broken at the margin. */
export function unwrapped(text: string): string {
  const joined = text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .join('\n')
  const words = new Set(
    joined.includes('-\n')
      ? joined.toLowerCase().match(/(?<!\p{L}|-\n)\p{L}+(?:-\p{L}+)?(?!\p{L}|-\n)/gu)
      : [],
  )
  return (
    joined
      .replace(/(?<!\p{L})(\p{L}+)-\n(\p{Ll}+)/gu, (_, start: string, end: string) => {
        const [first, solid] = [start.toLowerCase(), `${start}${end}`.toLowerCase()]
        const isCompound =
          !words.has(solid) && (words.has(`${first}-${end}`) || (words.has(first) && words.has(end)))
        return isCompound ? `${start}-${end}` : start + end
      })
      // Chinese and Japanese break a line anywhere, and have no spaces.
      .replace(
        /(?<=[^\n]{24}[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー、，])\n(?=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー])/gu,
        '',
      )
      .replace(/\n(?:(?<=[^\n]\n)(?=[\p{Ll}(\d])|(?<=,\n|[^\n]{55}[^\n.!?:]\n)(?=[^\n]))/gu, ' ')
      .replace(/\n{2,}/g, '\n')
      .trim()
  )
}
