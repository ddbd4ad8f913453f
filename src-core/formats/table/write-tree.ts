// The hierarchy as people read it: a level a column, or an indented outline.
import { InputError } from '../../input-error'
import { joinList } from '../../io/cells'
import type { Hierarchy } from '../../taxonomy/hierarchy'
import type { Concept, ConceptId, Link } from '../../taxonomy/model'
import { tidyLabel } from '../../taxonomy/names'
import { orderedChildren } from '../../taxonomy/tree-order'
import type { Notes } from '../notes'
import type { CellValue } from '../workbook'
import { kindOf } from './rows'
import { marks } from './text-tree'

interface Line {
  concept: Concept
  depth: number
  link?: Link
}

/** A concept stands under each of its parents, and its own branch is spelt out under the first. */
export function treeLines(hierarchy: Hierarchy): Line[] {
  const lines: Line[] = []
  const opened = new Set<ConceptId>()
  const below = (parent: ConceptId | undefined, depth: number): Line[] =>
    orderedChildren(hierarchy, parent)
      .toReversed()
      .map((id) => ({
        concept: hierarchy.concepts.get(id)!,
        depth,
        link: parent === undefined ? undefined : hierarchy.link(id, parent),
      }))
  for (const waiting = below(undefined, 0); waiting.length > 0;) {
    const line = waiting.pop()!
    lines.push(line)
    if (!opened.has(line.concept.id))
      for (const child of below(line.concept.id, line.depth + 1)) waiting.push(child)
    opened.add(line.concept.id)
  }
  return lines
}

/** Every row holds its whole path, so that it can be sorted, filtered and pivoted. */
export function levelRows(hierarchy: Hierarchy, notes: Notes): CellValue[][] {
  const lines = treeLines(hierarchy)
  const width = lines.reduce((most, { depth }) => Math.max(most, depth + 1), 2)
  requireShallow(width)
  const columns = Object.entries<(line: Line) => CellValue>({
    status: ({ link }) => link?.status,
    relation: ({ link }) => link?.relation,
    'concept kind': ({ concept }) => kindOf(concept),
    notation: ({ concept }) => concept.notation,
    synonyms: ({ concept }) => joinList(concept.synonyms),
    definition: ({ concept }) => concept.definition,
    note: ({ concept }) => concept.note,
    id: ({ concept }) => concept.id,
    iri: ({ concept }) => concept.iri,
  }).filter(([, cellOf]) => lines.some(cellOf))
  noteLosses(hierarchy, notes, ['translations', 'related', 'mappings'])
  const path: string[] = []
  return [
    [...Array.from({ length: width }, (_, level) => `level ${level + 1}`), ...columns.map(([name]) => name)],
    ...lines.map((line) => {
      path.splice(line.depth, Infinity, line.concept.label)
      return [
        ...Array.from({ length: width }, (_, level) => path[level]),
        ...columns.map(([, cellOf]) => cellOf(line)),
      ]
    }),
  ]
}

/** A Markdown list, which is also plain text. The bullet keeps a label from being taken for a mark or a formula. */
export function outlineText(hierarchy: Hierarchy, notes: Notes): string {
  noteLosses(hierarchy, notes, [
    'synonyms',
    'definition',
    'note',
    'translations',
    'notation',
    'related',
    'mappings',
    'iri',
  ])
  return treeLines(hierarchy)
    .map(({ concept, depth, link }) => {
      requireShallow(depth)
      const mark = concept.status ? marks.group : link?.status === 'proposed' ? marks.link : ''
      return `${'  '.repeat(depth)}- ${tidyLabel(concept.label)}${mark}\n`
    })
    .join('')
}

const mostLevels = 200

function requireShallow(depth: number): void {
  if (depth > mostLevels)
    throw new InputError(
      `The taxonomy is more than ${mostLevels} levels deep, which this format cannot show. Choose another.`,
    )
}

function noteLosses(hierarchy: Hierarchy, notes: Notes, fields: (keyof Concept)[]): void {
  const concepts = [...hierarchy.concepts.values()]
  for (const field of fields)
    notes.skip(field, concepts.filter((concept) => Object.keys(concept[field] ?? '').length > 0).length)
  notes.skip('rejected link', [...hierarchy.links()].filter(({ status }) => status === 'rejected').length)
}
