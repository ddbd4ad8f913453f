import { parse } from 'csv-parse/browser/esm/sync'
import { InputError } from '../../input-error'
import { groupBy } from '../../order'
import type { OutlineNode } from '../../taxonomy/edit'
import { tidyLabel } from '../../taxonomy/names'
import { outlineLines, parseOutline } from '../../taxonomy/outline-text'
import { grouped } from '../../wording'

const mostHeadings = 500

const headingColumn = /^(?:headings?|groups?|categor(?:y|ies)|themes?|labels?)$/i
const examplesColumn = /^(?:examples?|members?|terms?)$/i

/**
 * Reads a top level as people type it: an outline, in which examples stand below their heading or after its colon; rows
 * of a spreadsheet, with the examples in the cells after the first; or one line that lists the headings.
 */
export function readHeadings(text: string): OutlineNode[] {
  const lines = text
    .replace(/^\ufeff/, '')
    // In an outline, the words after a bold label explain it. Here they are its examples.
    .replace(/\*\*([^*\n]+?)(?::\*\*|\*\*:)(?= +\S)/g, '$1:')
    .split(/\r\n?|\n/)
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && !line.startsWith('```'))
  const outline = tableOf(lines) ?? parseOutline(lines.map(asOutlineLine).join('\n'))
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

function cellsOf(text: string, delimiter: string): string[][] {
  const options = { delimiter, relax_quotes: true, relax_column_count: true, skip_records_with_error: true }
  return parse(text, options).map((row) => row.map(tidyLabel))
}

/** The rows below a header that names a column of headings and one of examples. A heading may have several rows. */
function tableOf(lines: string[]): OutlineNode[] | undefined {
  for (const [at, line] of lines.slice(0, 10).entries()) {
    for (const delimiter of ['\t', ',', ';']) {
      const [names = []] = cellsOf(line, delimiter)
      const [heading, examples] = [headingColumn, examplesColumn].map((column) =>
        names.findIndex((name) => column.test(name)),
      )
      const isOnlyColumn = at === 0 && names.length === 1 && lines.length > 1 && !/^\s|\t/.test(lines[1])
      if (heading < 0 || (examples < 0 && !isOnlyColumn)) continue
      const rows = cellsOf(lines.slice(at + 1).join('\n'), delimiter).filter((row) => row[heading])
      const cells = (row: string[]): string[] =>
        examples < 0 ? [] : examples === names.length - 1 ? row.slice(examples) : [row[examples] ?? '']
      return Array.from(
        groupBy(rows, (row) => row[heading]),
        ([label, own]) => ({ label, children: own.flatMap(cells).flatMap(leavesOf) }),
      )
    }
  }
  return undefined
}

/** A row that was pasted from a spreadsheet becomes "Heading: example; example". */
function asOutlineLine(line: string): string {
  // A word processor puts a tab after a bullet or a number.
  const [start] = /^\s*(?:(?:[\d.]+\)?|\w{1,3}[.)]|[^\p{L}\p{N}\s"]|o)\t)?/u.exec(line)!
  const [cells = [line.trim()]] = cellsOf(line.slice(start.length), '\t')
  const [heading = '', ...examples] = cells.filter(Boolean)
  return start + (examples.length > 0 ? `${heading.replace(/:$/, '')}: ${examples.join(';')}` : heading)
}

/** A line that stands alone at its level may list several labels. */
function spreadOut([node]: OutlineNode[]): OutlineNode[] {
  const isList = node.children.length === 0 && !node.label.includes(':') && /;|,.*,/.test(node.label)
  return isList ? leavesOf(node.label) : [node]
}

function leavesOf(text: string): OutlineNode[] {
  return text
    .split(/[;|]/.test(text) ? /[;|]/ : /,(?!\d)/)
    .map((label) => ({ label: label.trim().replace(/^(?:e\.g\.,?|and) /, ''), children: [] }))
    .filter(({ label }) => label && !/^(?:etc\.?|e\.g\.|…|\.\.\.)$/.test(label))
}
