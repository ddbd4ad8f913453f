import { splitSynonyms } from '../../io/cells'
import { mappingSchema } from '../../taxonomy/field-schemas'
import type { Outline, TextRole } from '../import/outline'
import type { Column, Role } from './columns'
import { valuesOf, type Sheet, type SheetRow } from './sheets'

const textRoles: [Role, TextRole][] = [
  ['label', 'label'],
  ['synonyms', 'synonym'],
  ['definition', 'definition'],
  ['note', 'note'],
]

/** Gives an entry all that its row says of it, but for its links. */
export function describeRow(outline: Outline, key: string, row: SheetRow): void {
  const entry = outline.entry(key)
  const language = row.cell('language')
  // Our own tables put a bar between synonyms, so a semicolon there is part of one.
  const synonymsIn = (text: string, column: Column): string[] =>
    column.separator || row.sheet.keys.includes('childid') ? valuesOf(text, column) : splitSynonyms(text)
  for (const [role, textRole] of textRoles) {
    for (const { text, column } of row.all(role)) {
      for (const value of role === 'synonyms' ? synonymsIn(text, column) : [text])
        outline.addText(key, textRole, value, column.language ?? language, 0, column.scope)
    }
  }
  entry.top ||= /^(yes|true|1|x)$/i.test(row.cell('top'))
  entry.notation ||= row.cell('notation')
  if (/^\d+$/.test(row.cell('order'))) entry.order = Number(row.cell('order'))
  const kind = row.cell('kind').toLowerCase()
  if (kind.startsWith('proposed')) entry.status = 'proposed'
  if (kind === 'proposed group' || kind === 'heading') entry.heading = true
  const mappings = row.list('mappings').map((text) => {
    const [relation, iri] = text.split(/\s+/)
    const { data } = mappingSchema.safeParse({ relation, iri })
    if (!data)
      throw row.fault(
        'mappings',
        `“${text}” is not a kind of match and an IRI, as in “exact https://example.org/1”.`,
      )
    return data
  })
  if (mappings.length > 0) entry.mappings = mappings
}

/** Names the columns that were not read, and takes the title from over the header if SKOS Play put one there. */
export function describeSheet(
  outline: Outline,
  { header, columns, rows, above }: Sheet,
  unread: Role[],
): void {
  columns.forEach(({ role }, at) => {
    if (role === 'ignored' || unread.includes(role))
      outline.notes.skip(`column “${header[at] || at + 1}”`, rows.filter(({ row }) => row.cells[at]).length)
  })
  for (const [name = '', value] of above) {
    const title = /^(?:dc|dct|dcterms):title(?:@([\w-]+))?$|^skos:prefLabel(?:@([\w-]+))?$/.exec(name)
    if (title && value)
      outline.titles.push({ role: 'label', value, language: title[1] ?? title[2] ?? '', rank: 0 })
    if (/^ConceptScheme URI$/i.test(name)) outline.metadata.iri = value
  }
}

/** The IRI that a cell stands for, by the sheet's own prefixes or, in a ROBOT template, by OBO's. */
export function expandedIri({ above, isTemplate }: Sheet, text: string): string | undefined {
  const [, prefix, local] = /^([A-Za-z][\w-]*):(?!\/\/)(\S+)$/.exec(text) ?? []
  const declared = above.find(
    ([word = '', name = '']) => /^@?prefix$/i.test(word) && name.replace(/:$/, '') === prefix,
  )?.[2]
  if (declared) return declared.replace(/^<|>$/g, '') + local
  if (isTemplate && prefix)
    return `http://purl.obolibrary.org/obo/${prefix === 'obo' ? '' : `${prefix}_`}${local}`
  return /^https?:\/\/\S+$/.test(text) ? text : undefined
}
