import type { OutlineNode } from './edit'

const bullet = /^(?:[-*+–—o]\s+|[•◦▪▫■□●○‣·§\uf0a7\uf0b7]\s*)/
/** "1.", "2)", "1.2", "a)" or "iv.". A bare number is part of its label, as in "3 D printing"; so is "E." in "E. coli". */
const numbering = /^(?:(\d+(?:\.\d+)+)\.?|\d+[.)]|\(?[a-z]\)|[a-z]\.|[ivx]+[.)])\s+/

/**
 * Reads an outline as people type or paste one. A line's level comes from its Markdown heading mark, its
 * indentation, or a number such as 1.2.
 */
export function parseOutline(text: string): OutlineNode[] {
  const outline: OutlineNode[] = []
  const open: { rank: number; node: OutlineNode }[] = []
  for (const line of text.replace(/^\ufeff/, '').split(/\r\n?|\n/)) {
    const { rank, label } = readLine(line)
    if (!label) continue
    const node = { label, children: [] }
    while (open.length > 0 && open.at(-1)!.rank >= rank) open.pop()
    ;(open.at(-1)?.node.children ?? outline).push(node)
    open.push({ rank, node })
  }
  return outline
}

/** A line lies below the last one of a lower rank. */
function readLine(line: string): { rank: number; label: string } {
  const indent = /^\s*/.exec(line)![0].replaceAll('\t', '    ').length
  const text = line.trim()
  const marks = /^(#{1,6})\s+/.exec(text)
  if (marks) return { rank: marks[1].length - 7, label: tidy(text.slice(marks[0].length)) }
  const [number = '', dotted = ''] = numbering.exec(text) ?? []
  const [mark = ''] = bullet.exec(text) ?? []
  // At one indentation, a bulleted line lies below a plain or numbered one.
  const rank = 100 * indent + (mark ? 50 : dotted.split('.').length)
  return { rank, label: tidy(text.slice((mark || number).length)) }
}

function tidy(label: string): string {
  return label
    .replace(/^\*\*(.+?)\*\*/, '$1')
    .replace(/\s+/g, ' ')
    .trim()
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
