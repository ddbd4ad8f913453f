import { InputError } from '../input-error'

/** The formats that we write. The first of a family, and the first with an extension, are the defaults. */
export const exportFormats = {
  owl: { family: 'owl', name: 'OWL (RDF/XML)', extensions: ['owl', 'rdf', 'xml'] },
  'owl-turtle': { family: 'owl', name: 'OWL (Turtle)', extensions: ['ttl'] },
  skos: { family: 'skos', name: 'SKOS (Turtle)', extensions: ['ttl', 'skos'] },
  'skos-xml': { family: 'skos', name: 'SKOS (RDF/XML)', extensions: ['rdf', 'xml', 'owl'] },
  json: { family: 'json', name: 'Espalier JSON', extensions: ['json'] },
  obographs: { family: 'obographs', name: 'OBO Graphs JSON', extensions: ['json'] },
  xlsx: { family: 'xlsx', name: 'Excel workbook', extensions: ['xlsx'] },
  csv: { family: 'csv', name: 'CSV', extensions: ['csv'] },
  tsv: { family: 'tsv', name: 'TSV', extensions: ['tsv', 'txt'] },
}

export type ExportFormat = keyof typeof exportFormats
export const exportFormatNames = Object.keys(exportFormats) as ExportFormat[]
export const formatFamilies = [...new Set(exportFormatNames.map((format) => exportFormats[format].family))]

export function extensionOf(fileName: string): string {
  return /\.([^.]+)$/.exec(fileName)?.[1].toLowerCase() ?? ''
}

/** The format that a file's name asks for, within the family if one is given. JSON without either. */
export function exportFormatFor(fileName: string, family?: string): ExportFormat {
  const extension = extensionOf(fileName)
  const fits = (format: ExportFormat): boolean => exportFormats[format].extensions.includes(extension)
  const members = exportFormatNames.filter((format) => !family || exportFormats[format].family === family)
  const fitting = members.find(fits)
  if (fitting) return fitting
  if (!family && !extension) return 'json'
  if (family && members.length > 0 && !exportFormatNames.some(fits)) return members[0]
  const known = [...new Set(members.map((format) => `.${exportFormats[format].extensions[0]}`))].join(', ')
  throw new InputError(
    `Cannot write ${fileName}${family ? ` as ${family}` : ''}. End its name in one of: ${known}`,
  )
}
