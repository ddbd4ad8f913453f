import type { OutlineNode } from './edit'
import { tidyLabel } from './names'
import { typedLines } from './typed-lines'

const heading = /^(#{1,6})\s+/
const bullet = /^(?:[-*+–—]\s+|(o)\t|([•◦▪▫■□●○‣·・➢➤►▶✓✔★☐❖\uf020-\uf0ff])\s*)/
const letters = /^\(?([A-Za-z]|[IVX]+|[ivx]+)[.)](\s)\s*/
const number = /^(\d+(?:\.\d+)*)([.)]?)\s+/

/**
 * Reads an outline as people type or paste one. A line's level comes from its Markdown heading mark, its
 * indentation, a number such as 1.2, or its kind of mark, of which the first to appear is the highest.
 */
export function parseOutline(text: string): OutlineNode[] {
  const lines = typedLines(text).lines.map((line) => line.text)
  // Only where every line has one is a bare number no part of its label, as it is in "3 D printing".
  const isNumbered = lines.length > 1 && lines.every((line) => number.test(line.trim()))
  const indents = lines.map((line) => /^\s*/.exec(line)![0].replaceAll('\t', '    ').length)
  // In an outline that indents by more, one space is a slip.
  const step = indents.includes(1) && indents.every((each, at) => each - (indents[at - 1] ?? 0) < 2) ? 1 : 2
  const kinds: string[] = []
  const rankOf = (kind: string): number =>
    20 * (kinds.includes(kind) ? kinds.indexOf(kind) + 1 : kinds.push(kind))
  const kindOfLetters = letterReader()

  const outline: OutlineNode[] = []
  const open: { rank: number; node: OutlineNode }[] = []
  for (const [at, line] of lines.entries()) {
    let label = line.trim()
    let rank = 1000 * Math.floor(indents[at] / step)
    const [asHeading, asNumber, asBullet] = [heading, number, bullet].map((mark) => mark.exec(label))
    const asLetters = letters.exec(label)
    const lettered = asLetters && kindOfLetters(asLetters[1], asLetters[2] === '\t')
    if (asHeading) {
      rank = asHeading[1].length - 7
      label = label.slice(asHeading[0].length)
    } else if (asNumber && (isNumbered || asNumber[2])) {
      rank += rankOf('number') + asNumber[1].split('.').length
      label = label.slice(asNumber[0].length)
    } else if (lettered) {
      rank += rankOf(lettered)
      label = label.slice(asLetters[0].length)
    } else if (asBullet) {
      // A word processor's levels arrive without indentation, and differ only by their marks.
      rank += rankOf((indents[at] === 0 && (asBullet[1] ?? asBullet[2])) || 'bullet')
      label = label.slice(asBullet[0].length)
    }
    const node = { label: tidyLabel(label), children: [] }
    if (!node.label) continue
    while (open.length > 0 && open.at(-1)!.rank >= rank) open.pop()
    const parent = open.at(-1)?.node
    // A colon only announces the children.
    if (parent) parent.label = parent.label.replace(/(?<=[\p{L}\p{N})]):$/u, '')
    const siblings = parent?.children ?? outline
    siblings.push(node)
    open.push({ rank, node })
  }
  return outline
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
