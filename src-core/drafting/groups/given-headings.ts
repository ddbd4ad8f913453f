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
  const isList = rows.length === 1 && !rows[0].includes(':') && /;|,.*,/.test(rows[0])
  const outline = parseOutline(isList ? `Headings: ${rows[0]}` : rows.join('\n'), { examples: true })
  const headings = isList ? outline[0].children : outline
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
