import { InputError } from '../../input-error'
import { looksDelimited, unquoted } from '../../io/delimited'
import { hasExtension } from '../../io/file-name'
import { outlineLines, readOutline } from '../../taxonomy/outline-text'
import { typedLines } from '../../taxonomy/typed-lines'
import type { Outline } from '../import/outline'
import { columnsOf, has } from './columns'
import { isLightroomList, keywordTree } from './lightroom'
import { pathSeparator, stepsOf } from './paths'
import { readThesaurusText } from './thesaurus-text'
import { OpenPlaces, Tree } from './tree'

/** How an exported outline marks what nobody has decided. */
export const marks = { link: ' [unreviewed]', group: ' [proposed group]' }

/** Google's and Shopify's product taxonomies put an ID before each path. */
const leadingId = /^(\d+(?= - )|\S+(?=\s+: ))\s+[-:] /
const diagram =
  /^(?:(?:strict )?(?:di)?graph\b.*\{|(?:graph|flowchart) (?:T[BD]|BT|LR|RL);?|mindmap|@start\w+)$/

/** Reads lines of text that spell out a hierarchy, as a thesaurus, paths or an outline. False for a flat list, or a table. */
export function readTextTree(text: string, file: string, outline: Outline): boolean {
  const { lines: typed, notes } = typedLines(text)
  const lines = withRunInListsSpread(
    typed.map((line) => line.text),
    notes,
  )
  if (diagram.test(lines[0] ?? ''))
    throw new InputError(
      `${file} is the source of a diagram. Give its concepts as an indented outline, or as paths.`,
    )
  if (looksDelimited(lines)) return false
  const isHeaded =
    hasExtension(file, 'csv', 'tsv') &&
    has(columnsOf(lines.slice(0, 1)), 'label') &&
    !/^\s\s/.test(lines[1] ?? '')
  if (isHeaded) notes.push(`Took “${lines.shift()}” for the heading of the column.`)
  if (!readThesaurusText(lines, outline)) {
    const tree = pathTree(lines, outline) ?? outlineTree(lines, outline)
    if (!tree) return false
    tree.addTo(outline)
  }
  for (const note of notes) outline.notes.say(note)
  return true
}

/** Where every line is like "Fruit: apple, pear". A glossary's lines are not, since they hold longer phrases. */
function withRunInListsSpread(lines: string[], notes: string[]): string[] {
  const families = lines.map((line) => {
    const [, heading, rest = ''] = /^([\p{L}\p{N}][^:,;\t>]{0,60}): +([^:\t>]*[^.:\t>])$/u.exec(line) ?? []
    return { heading, members: rest.split(rest.includes(';') ? ';' : /,(?!\d)/).map((each) => each.trim()) }
  })
  const isRunIn =
    lines.length > 1 &&
    families.every(
      ({ heading, members }) => heading && members.every((each) => each.split(' ').length <= 4),
    ) &&
    families.filter(({ members }) => members.length > 1).length * 2 > lines.length
  if (!isRunIn) return lines
  notes.push('Took each line for a concept, with its children after the colon.')
  return families.flatMap(({ heading, members }) => [
    heading,
    ...members.filter(Boolean).map((each) => `  ${each}`),
  ])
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
  const read = readOutline(lines.join('\n'))
  const nodes = outlineLines(read.outline)
  const nested = nodes.filter(({ depth }) => depth > 0).length
  // Among plain lines, a few that are indented are slips.
  const isBulleted = lines.every((line) => /^\s*[-*] /.test(line))
  const isKeywordList = isLightroomList(lines)
  if (nested === 0 || (nested * 5 < nodes.length && !isBulleted && !isKeywordList)) return undefined
  for (const note of read.notes) outline.notes.say(note)
  if (isKeywordList) return keywordTree(nodes, outline)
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
