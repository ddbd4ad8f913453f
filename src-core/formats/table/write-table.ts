import { writeDelimited } from '../../io/write-delimited'
import { defaultMetadata } from '../../taxonomy/defaults'
import { Hierarchy } from '../../taxonomy/hierarchy'
import type { Taxonomy } from '../../taxonomy/model'
import type { ExportFormat } from '../catalogue'
import { Publication } from '../export/publication'
import type { Notes } from '../notes'
import { tableRows } from './rows'
import { levelRows, outlineText } from './write-tree'

export async function writeTable(
  taxonomy: Taxonomy,
  format: ExportFormat,
  notes: Notes,
): Promise<string | Uint8Array> {
  const { title, licence } = taxonomy.metadata
  const lost = [
    title !== defaultMetadata.title && `the title, ${title}`,
    licence && `the licence, ${licence}`,
  ]
  for (const setting of lost) if (setting) notes.add('Settings for which a table has no place', setting)
  if (format === 'outline') return outlineText(new Hierarchy(taxonomy), notes)
  const isByLevel = format.startsWith('levels')
  const rejected = taxonomy.links.filter(({ status }) => status === 'rejected')
  const [header, ...rows] = isByLevel
    ? levelRows(new Hierarchy(taxonomy), notes)
    : tableRows(new Publication(taxonomy), rejected, notes)
  if (!format.endsWith('xlsx')) return writeDelimited([header, ...rows], format === 'tsv' ? 'tsv' : 'csv')
  const sheet = {
    name: 'Taxonomy',
    rows: [header.map((value) => ({ value, fontWeight: 'bold' as const })), ...rows],
    widths: header.map((name) => (/^(child|parent|level \d+)$/.test(String(name)) ? 36 : 14)),
  }
  return (await import('../workbook')).writeSheets([sheet], notes)
}
