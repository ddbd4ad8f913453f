import { unquoted } from '../../io/delimited'
import { isFence } from '../../io/table'
import { outlineLines, parseOutline } from '../../taxonomy/outline-text'
import type { Outline } from '../import/outline'
import { pathSeparator, stepsOf } from './paths'
import { OpenPlaces, Tree } from './tree'

/** How an exported outline marks what nobody has decided. */
export const marks = { link: ' [unreviewed]', group: ' [proposed group]' }

/** Google's product taxonomy puts an ID before each path. */
const leadingId = /^(\d+) - /

/** The tree that lines of text spell out as paths or as an outline. Undefined for a flat list, or a table. */
export function textTree(text: string, outline: Outline): Tree | undefined {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim() && !isFence(line.trim()))
  return pathTree(lines, outline) ?? outlineTree(lines, outline)
}

function pathTree(all: string[], outline: Outline): Tree | undefined {
  const isComment = (line: string): boolean => line.startsWith('#')
  const lines = all.filter((line) => !isComment(line)).map((line) => unquoted(line.trim()))
  const hasIds = lines.every((line) => leadingId.test(line))
  const paths = hasIds ? lines.map((line) => line.replace(leadingId, '')) : lines
  const separator = pathSeparator(paths)
  if (!separator || paths.some((path) => path.includes('\t'))) return undefined
  const tree = new Tree()
  for (const line of all.filter(isComment)) outline.notes.add('Comments, which were left out', line)
  paths.forEach((path, at) => {
    if (at > 0 || !/^(full ?)?paths?$/i.test(path))
      tree.path(stepsOf(path, separator), hasIds ? leadingId.exec(lines[at])![1] : undefined)
  })
  return tree
}

function outlineTree(lines: string[], outline: Outline): Tree | undefined {
  // A word processor puts a tab after a bullet or a number. Any other tab within a line makes columns.
  if (
    lines.some((line) =>
      line
        .trim()
        .replace(/^(?:[\d.]+\)?|\w{1,3}[.)]|[^\p{L}\p{N}\s]|o)\t/u, '')
        .includes('\t'),
    )
  )
    return undefined
  // The branches that the `tree` command and chats draw are indentation.
  const drawn = lines.map((line) => line.replace(/^[\s│├└─]*[├└]─*/u, (branch) => ' '.repeat(branch.length)))
  const nodes = outlineLines(parseOutline(drawn.join('\n')))
  const nested = nodes.filter(({ depth }) => depth > 0).length
  // Among plain lines, a few that are indented are slips.
  const isBulleted = drawn.every((line) => /^\s*[-*] /.test(line))
  if (nested === 0 || (nested * 5 < nodes.length && !isBulleted)) return undefined
  const tree = new Tree()
  const open = new OpenPlaces<number>(tree, (earlier, later) => earlier < later)
  for (const { node, depth } of nodes) {
    const mark = Object.values(marks).find((each) => node.label.endsWith(each))
    const place = open.add(depth, mark ? node.label.slice(0, -mark.length) : node.label)
    if (mark) place.marks = { status: 'proposed' }
    if (mark === marks.group)
      place.describers.push((key) => Object.assign(outline.entry(key), { status: 'proposed', heading: true }))
  }
  return tree
}
