import { InputError } from '../../input-error'
import type { OutlineNode } from '../../taxonomy/edit'
import { outlineLines, parseOutline } from '../../taxonomy/outline-text'
import { grouped } from '../../wording'

const mostHeadings = 500

const columnNames =
  /^"?(?:headings?|groups?|categor(?:y|ies)|themes?|labels?)"?(?:([\t,;])\s*"?(?:examples?|members?|terms?)"?)?$/i

/**
 * Reads a top level as people type it: an outline, in which examples stand below their heading or after its colon; rows
 * of a spreadsheet, with the examples in the cells after the first; or one line that lists the headings.
 */
export function readHeadings(text: string): OutlineNode[] {
  const lines = text
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/)
    .filter((line) => /[\p{L}\p{N}]/u.test(line))
  const header = lines.length > 1 ? columnNames.exec(lines[0].trim()) : null
  const rows = (header ? lines.slice(1) : lines).map((line) => asOutlineLine(line, header?.[1] ?? '\t'))
  const outline = parseOutline(rows.join('\n'))
  const headings = outline.length === 1 ? spreadOut(outline) : outline
  for (const { node } of outlineLines(headings)) {
    const [, label = node.label, examples = ''] = /^([^:]+):(?:\s+(.*))?$/.exec(node.label) ?? []
    node.label = label.trim()
    node.children = [
      ...leavesOf(examples),
      ...(node.children.length === 1 ? spreadOut(node.children) : node.children),
    ]
  }
  if (headings.length === 0) throw new InputError('There are no headings. Give one a line.')
  const count = outlineLines(headings).filter(
    ({ node, depth }) => depth === 0 || node.children.length > 0,
  ).length
  if (count > mostHeadings)
    throw new InputError(
      `There are ${grouped(count)} headings, and the limit is ${grouped(mostHeadings)}. Is this the list of terms?`,
    )
  return headings
}

/** A row becomes "Heading: example; example". Any other line stays as it is, less a spreadsheet's quotes. */
function asOutlineLine(line: string, separator: string): string {
  // A word processor puts a tab after a bullet or a number.
  const [start] = /^\s*(?:(?:[\d.]+\)?|\w{1,3}[.)]|[^\p{L}\p{N}\s"]|o)\t)?/u.exec(line)!
  const cells = line
    .slice(start.length)
    .match(new RegExp(`\\s*"(?:[^"]|"")*"(?=\\s*(?:${separator}|$))|[^${separator}]+`, 'g'))
  const [heading = '', ...rest] = (cells ?? [])
    .map((cell) => cell.trim().replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"')))
    .filter(Boolean)
  const examples = rest.join(';').replaceAll('|', ';')
  return start + (examples ? `${heading.replace(/:$/, '')}: ${examples}` : heading)
}

/** A line that stands alone at its level may list several labels. */
function spreadOut([node]: OutlineNode[]): OutlineNode[] {
  const isList = node.children.length === 0 && !node.label.includes(':') && /;|,.*,/.test(node.label)
  return isList ? leavesOf(node.label) : [node]
}

function leavesOf(text: string): OutlineNode[] {
  return text
    .split(text.includes(';') ? ';' : /,(?!\d)/)
    .map((label) => ({ label: label.trim().replace(/^(?:e\.g\.,?|and) /, ''), children: [] }))
    .filter(({ label }) => label && !/^(?:etc\.?|e\.g\.|…|\.\.\.)$/.test(label))
}
