import { InputError } from '../../input-error'
import type { OutlineNode } from '../../taxonomy/edit'
import { tidyLabel } from '../../taxonomy/names'
import { grouped } from '../../wording'

const mostHeadings = 500
const mostLevels = 20

const bullet = /^(?:[-*+•◦▪‣·–—]|\(?(?:\d{1,3}|[a-z]|[IVX]+)[.)]|\d{1,3}(?:\.\d{1,3})+\.?)\s+|^[•◦▪‣]/u
const columnNames =
  /^(?:headings?|groups?|categor(?:y|ies)|themes?|labels?)(?:[\t,;]\s*(?:examples?|members?|terms?))?$/i

/**
 * Reads a top level as people type it: a heading a line, with any examples indented or bulleted below it, or after a
 * colon or a tab. Markdown headings and numbering give levels too. One line alone may list the headings.
 */
export function readHeadings(text: string): OutlineNode[] {
  const lines = text.split(/\r\n|[\n\r\u2028]/).filter((line) => /[\p{L}\p{N}]/u.test(line))
  const isTable = lines.length > 1 && columnNames.test(lines[0].replaceAll('"', '').trim())
  // A first row that names two columns also says what separates them.
  const separator = isTable ? /[,;]/.exec(lines.shift()!)?.[0] : undefined
  const tops: OutlineNode[] = []
  const open: { depth: number; node: OutlineNode }[] = []
  for (const line of lines) {
    const { depth, rest } = depthOf(line)
    while (open.length > 0 && open.at(-1)!.depth >= depth) open.pop()
    const siblings = open.at(-1)?.node.children ?? tops
    const node = nodeOf(rest, separator)
    if (!node.label) continue
    const isList =
      node.children.length === 0 && (open.length > 0 || lines.length === 1) && /[,;|].*[,;|]|[;|]/.test(rest)
    const same = siblings.find(({ label }) => label === node.label)
    if (isList) siblings.push(...leavesOf(rest))
    else if (same) same.children.push(...node.children)
    else siblings.push(node)
    open.push({ depth, node: isList ? siblings.at(-1)! : (same ?? node) })
    if (open.length > mostLevels)
      throw new InputError(`The headings are nested more than ${mostLevels} deep.`)
    if (siblings.length > mostHeadings)
      throw new InputError(
        `There are more than ${grouped(mostHeadings)} headings or examples at one level. Is this the list of terms?`,
      )
  }
  if (tops.length === 0) throw new InputError('There are no headings. Give one a line.')
  return tops
}

/** Greater for a line that stands below another. Indenting counts for most, then a bullet, then its number's parts. */
function depthOf(line: string): { depth: number; rest: string } {
  const text = line.replace(/^\ufeff/, '')
  const rest = text.trim()
  const hashes = /^#{1,6}(?=\s)/.exec(rest)?.[0]
  if (hashes) return { depth: hashes.length - 10, rest: rest.slice(hashes.length).trim().replace(bullet, '') }
  const indent = text.slice(0, text.length - text.trimStart().length).replaceAll('\t', '    ').length
  const mark = bullet.exec(rest)?.[0] ?? ''
  const rank = !mark ? 0 : /\d/.test(mark) ? mark.match(/\d+/g)!.length : /[IVX]/.test(mark) ? 0 : 8
  // One stray space is no indent.
  return { depth: Math.floor(indent / 2) * 10 + rank, rest: rest.slice(mark.length) }
}

function nodeOf(text: string, separator?: string): OutlineNode {
  const quoted = /^"[^"]*"/.exec(text)?.[0].length ?? 0
  const cut = text.slice(quoted).search(separator ?? /\t|:(?=\s|$)|:(?=.*,)/)
  if (cut < 0) return { label: cleaned(text), children: [] }
  return { label: cleaned(text.slice(0, quoted + cut)), children: leavesOf(text.slice(quoted + cut + 1)) }
}

function leavesOf(text: string): OutlineNode[] {
  return text
    .split(/[\t;|]/.test(text.trim()) ? /[\t;|]/ : /,(?!\d)/)
    .map((label) => ({ label: cleaned(label.replace(/^\s*(?:e\.g\.|and )/, '')), children: [] }))
    .filter(({ label }) => label && !/^etc\.?$/.test(label))
}

/** Without the quotes of a spreadsheet's cell, Markdown's bold, or the comma that ends a line. */
function cleaned(label: string): string {
  return tidyLabel(label.replaceAll('**', '').replace(/^\s*"|["\s,;]+$/g, ''))
}
