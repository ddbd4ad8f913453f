import { firstOf, grouped } from '../wording'
import type { OutlineNode } from './edit'
import { tidyLabel } from './names'
import { typedLines } from './typed-lines'

const heading = /^(#{1,6})\s+/
const bullet = /^(?:[-*+–—]\s+|[o§]\t|[•◦▪▫■□●○‣·・➢➤►▶✓✔★☐❖\uf020-\uf0ff]\s*)/
/** Word's second and third levels, which lose their indentation when they are copied. */
const wordBullets = [/^o\t/, /^(?:[§▪]\t|\uf0a7)/]
const letters = /^\(?([A-Za-z]|[IVX]+|[ivx]+)[.)](\s)\s*/
const number = /^(\d+(?:\.\d+)*)([.)]?)\s+/

export function parseOutline(text: string): OutlineNode[] {
  return readOutline(text).outline
}

/**
 * Reads an outline as people type or paste one. A line's level comes from its Markdown heading mark, its
 * indentation, a number such as 1.2, or its kind of mark, of which the first to appear is the highest. Bullets are
 * all of one kind, but for Word's. The notes name the lines whose level only their kind of mark tells.
 */
export function readOutline(text: string): { outline: OutlineNode[]; notes: string[] } {
  const lines = typedLines(text).lines.map((line) => line.text)
  // A bare number may be part of its label, as in "3 D printing". It is not if every line has one, or most do and some are nested.
  const numbers = lines.flatMap((line) => number.exec(line.trim())?.[1] ?? [])
  const known = new Set(numbers)
  const isNumbered =
    (lines.length > 1 && numbers.length === lines.length) ||
    (2 * numbers.length > lines.length && numbers.some((each) => known.has(each.replace(/\.?\d+$/, ''))))
  const indents = lines.map((line) => /^\s*/.exec(line)![0].replaceAll('\t', '    ').length)
  // In an outline that indents by more, one space is a slip.
  const step = indents.includes(1) && indents.every((each, at) => each - (indents[at - 1] ?? 0) < 2) ? 1 : 2
  const kinds: string[] = []
  const rankOf = (kind: string): number =>
    20 * (kinds.includes(kind) ? kinds.indexOf(kind) + 1 : kinds.push(kind))
  const isFromWord = lines.some((line) => wordBullets[0].test(line))
  const kindOfLetters = letterReader()

  const outline: OutlineNode[] = []
  const open: { rank: number; indent: number; kind: string; node: OutlineNode; numeral?: string }[] = []
  const orphans: string[] = []
  const byMarks: string[] = []
  for (const [at, line] of lines.entries()) {
    let label = line.trim()
    const indent = Math.floor(indents[at] / step)
    let [rank, kind] = [1000 * indent, 'plain']
    const [asHeading, asNumber, asBullet] = [heading, number, bullet].map((mark) => mark.exec(label))
    const asLetters = letters.exec(label)
    const lettered = asLetters && kindOfLetters(asLetters[1], asLetters[2] === '\t')
    if (asHeading) {
      kind = 'heading'
      rank = asHeading[1].length - 7
      label = label.slice(asHeading[0].length)
    } else if (asNumber && (isNumbered || asNumber[2])) {
      kind = 'number'
      rank += rankOf(kind) + asNumber[1].split('.').length
      label = label.slice(asNumber[0].length)
    } else if (lettered) {
      kind = lettered
      rank += rankOf(kind)
      label = label.slice(asLetters[0].length)
    } else if (asBullet) {
      const level = isFromWord ? wordBullets.findIndex((mark) => mark.test(line)) : -1
      kind = level < 0 ? 'bullet' : `Word ${level}`
      rank += rankOf(kind)
      label = label.slice(asBullet[0].length)
    }
    const node = { label: tidyLabel(label), children: [] }
    if (!node.label) continue
    // A list that begins with bullets and goes on with numbers is still one list.
    const peer = open.find((each) => each.indent === indent && each.kind === 'bullet')
    if (peer && !asHeading && kind !== 'plain' && !kind.startsWith('Word') && rank > peer.rank)
      [rank, kind] = [peer.rank, peer.kind]
    while (open.length > 0 && open.at(-1)!.rank >= rank) open.pop()
    const numeral = kind === 'number' ? asNumber![1] : undefined
    const isOfAnother = (): boolean => {
      const last = open.at(-1)
      return !!numeral && last?.indent === indent && !!last.numeral && !numeral.startsWith(`${last.numeral}.`)
    }
    if (isOfAnother()) orphans.push(`“${line.trim()}”`)
    while (isOfAnother()) open.pop()
    const above = open.at(-1)
    const parent = above?.node
    // A colon only announces the children.
    if (parent) parent.label = parent.label.replace(/(?<=[\p{L}\p{N})]):$/u, '')
    const siblings = parent?.children ?? outline
    siblings.push(node)
    // In a list that begins without a heading, a # may be meant otherwise.
    const isUnderHeading = above?.kind === 'heading' && heading.test(lines[0])
    if (above?.indent === indent && above.kind !== kind && !isUnderHeading)
      byMarks.push(`“${node.label}” under “${above.node.label}”`)
    open.push({ rank, indent, kind, node, numeral })
  }
  const marks = isFromWord ? 'marks such as Word’s bullets' : 'their bullets, numbers or # marks'
  const note = `Lines that are not indented, and were placed by ${marks} (${grouped(byMarks.length)}): ${firstOf(byMarks, 3)}.`
  const notes = byMarks.length > 0 ? [note] : []
  if (orphans.length > 0) notes.push(`No line above has the number of their parent: ${firstOf(orphans, 3)}.`)
  return { outline, notes }
}

/**
 * Tells what a mark such as "I." or "c)" counts in, by the marks before it. Out of sequence and before a space, a
 * single letter is no mark, as in "E. coli".
 */
function letterReader(): (mark: string, isBeforeTab: boolean) => string | undefined {
  const lastLetters = new Map<string, number>()
  const romans = new Set<string>()
  return (mark, isBeforeTab) => {
    const letterCase = mark === mark.toUpperCase() ? 'upper' : 'lower'
    const code = mark.length === 1 ? mark.toLowerCase().charCodeAt(0) : NaN
    const isNext = /^a$/i.test(mark) || code === (lastLetters.get(letterCase) ?? NaN) + 1
    const isRoman = /^(?:i|[ivx]{2,})$/i.test(mark) || (/^[vx]$/i.test(mark) && romans.has(letterCase))
    if (!isNext && isRoman) {
      romans.add(letterCase)
      return `${letterCase} Roman`
    }
    if (!isNext && !isBeforeTab) return undefined
    lastLetters.set(letterCase, code)
    return `${letterCase} letter`
  }
}

/** Each node with its depth, in reading order. */
export function outlineLines(outline: OutlineNode[]): { node: OutlineNode; depth: number }[] {
  const lines = []
  const waiting = outline.map((node) => ({ node, depth: 0 })).reverse()
  for (let line; (line = waiting.pop());) {
    lines.push(line)
    for (const node of line.node.children.toReversed()) waiting.push({ node, depth: line.depth + 1 })
  }
  return lines
}
