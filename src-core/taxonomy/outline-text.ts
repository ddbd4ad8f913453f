import type { OutlineNode } from './edit'
import { tidyLabel } from './names'

const heading = /^(#{1,6})\s+/
const bullet = /^(?:([-*+–—]|[a-z][.)]|[ivx]+[.)])\s+|(o)\t|([•◦▪▫■□●○‣·\uf0a7\uf0b7])\s*)/
const number = /^(\d+(?:\.\d+)*)([.)]?)\s+/

/**
 * Reads an outline as people type or paste one. A line's level comes from its Markdown heading mark, its
 * indentation, a number such as 1.2, or the kind of its bullet.
 */
export function parseOutline(text: string): OutlineNode[] {
  const lines = text
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/)
    .filter((line) => line.trim())
  // Only where every line has one is a bare number no part of its label, as it is in "3 D printing".
  const isNumbered = lines.length > 1 && lines.every((line) => number.test(line.trim()))
  const indents = lines.map((line) => /^\s*/.exec(line)![0].replaceAll('\t', '    ').length)
  // In an outline that indents by more, one space is a slip.
  const step = indents.includes(1) && indents.every((each, at) => each - (indents[at - 1] ?? 0) < 2) ? 1 : 2
  const bullets: string[] = []

  const outline: OutlineNode[] = []
  const open: { rank: number; node: OutlineNode }[] = []
  for (const [at, line] of lines.entries()) {
    let label = line.trim()
    let rank = 100 * Math.floor(indents[at] / step)
    const [asHeading, asNumber, asBullet] = [heading, number, bullet].map((mark) => mark.exec(label))
    if (asHeading) {
      rank = asHeading[1].length - 7
      label = label.slice(asHeading[0].length)
    } else if (asNumber && (isNumbered || asNumber[2])) {
      rank += asNumber[1].split('.').length
      label = label.slice(asNumber[0].length)
    } else if (asBullet) {
      // A word processor's levels arrive without indentation, and differ only by their bullets.
      const kind = indents[at] > 0 ? undefined : (asBullet[2] ?? asBullet[3])
      if (kind && !bullets.includes(kind)) bullets.push(kind)
      rank += 50 + (kind ? bullets.indexOf(kind) : 0)
      label = label.slice(asBullet[0].length)
    }
    const node = { label: tidyLabel(label.replace(/^\*\*(.+?)\*\*/, '$1')), children: [] }
    if (!node.label) continue
    while (open.length > 0 && open.at(-1)!.rank >= rank) open.pop()
    const siblings = open.at(-1)?.node.children ?? outline
    siblings.push(node)
    open.push({ rank, node })
  }
  return outline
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
