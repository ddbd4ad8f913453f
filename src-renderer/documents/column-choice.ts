import type { Role } from '@core/corpus/columns'
import type { ColumnChoice } from '@core/corpus/document'
import type { ColumnPreview } from '@core/corpus/preview'

export const roleNames = {
  title: 'Title',
  text: 'Text',
  tags: 'Keywords',
  authors: 'Authors',
  year: 'Year',
  source: 'Source',
  doi: 'DOI',
  id: 'Identifier',
}

/** The roles as they stand, with one changed. Several columns may be text or keywords; other roles have one. */
export function choiceWith(
  columns: ColumnPreview[],
  changed: ColumnPreview,
  role: Role | undefined,
): ColumnChoice {
  const all = (wanted: Role): string[] =>
    columns.filter((column) => (column === changed ? role : column.role) === wanted).map(({ name }) => name)
  const one = (wanted: Role): string => (role === wanted ? changed.name : (all(wanted)[0] ?? ''))
  return {
    text: all('text'),
    tags: all('tags'),
    title: one('title'),
    authors: one('authors'),
    year: one('year'),
    source: one('source'),
    doi: one('doi'),
    id: one('id'),
  }
}
