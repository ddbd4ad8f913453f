import { counted } from '../wording'

const bullet =
  /^(?:[-*+–—]\s+(?:\[[ x]\]\s+)?|[•◦▪▫■□●○‣·・➢➤►▶✓✔★☐❖①-⑳\uf020-\uf0ff]\s*|→\s|[o§]\t|\(?\d{1,5}[.)]\s+|\d{1,5}、)/
const counter =
  /^(?:\d+(?:\.\d+)*(?: [-–]|[.:])?\s+|\[\d+\]\s*|\(?(?:[a-z]{1,2}|[ivx]{3,5})[.)]\s+|\d+[.)](?=\p{L}))/u
const bareBullet = /^[-*](?=\p{L})/u
const tally = /\s\(\d[\d,.]*\)$/
/** As in a program's array. */
const item = /^(['"])(.*)\1,?$/

export interface ListMarks {
  /** Takes off what is no part of the term. */
  strip(line: string): string
  /** A line for the report, if anything was taken off. */
  notes(): string[]
}

/** Some marks count only where nearly all lines have one: see "3 D printing", "e. coli" and "-itis". */
export function listMarks(lines: string[]): ListMarks {
  const sample = lines.slice(0, 200).filter(Boolean)
  const isUsual = (count: number): boolean => count > 2 && count >= sample.length * 0.9
  const usual = (mark: RegExp): RegExp[] =>
    isUsual(sample.filter((line) => mark.test(line)).length) ? [mark] : []
  const isCounted = isUsual(new Set(sample.flatMap((line) => counter.exec(line)?.[0] ?? [])).size)
  const marks = [
    isCounted ? new RegExp(`${counter.source}|${bullet.source}`, 'u') : bullet,
    ...usual(bareBullet),
    ...usual(tally),
  ]
  const isArray = sample.every((line) => item.test(line)) && sample[0]?.endsWith(',')
  let marked = 0
  return {
    strip(line) {
      const bare = isArray
        ? line.replace(item, '$2')
        : marks.reduce((rest, mark) => rest.replace(mark, ''), line)
      if (bare !== line && !isArray) marked++
      return bare
    },
    notes: () => (marked > 0 ? [`Took the bullets and numbers off ${counted(marked, 'line')}.`] : []),
  }
}
