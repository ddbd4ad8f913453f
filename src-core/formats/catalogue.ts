import { InputError } from '../input-error'
import { extensionOf } from '../io/file-name'

/** The syntaxes whose files are kept whole, so that they can be written back. */
export type SourceSyntax = 'rdf-xml' | 'turtle' | 'json-ld' | 'obo' | 'functional' | 'owl-xml'

interface Format {
  family: string
  name: string
  extensions: string[]
  syntax?: SourceSyntax
  /** It is written only for a file that was opened in it. */
  backOnly?: boolean
}

const formats = {
  owl: { family: 'owl', name: 'OWL (RDF/XML)', extensions: ['owl', 'rdf', 'xml'], syntax: 'rdf-xml' },
  'owl-turtle': { family: 'owl', name: 'OWL (Turtle)', extensions: ['ttl'], syntax: 'turtle' },
  'owl-functional': {
    family: 'owl',
    name: 'OWL (functional syntax)',
    extensions: ['ofn'],
    syntax: 'functional',
    backOnly: true,
  },
  'owl-xml': { family: 'owl', name: 'OWL/XML', extensions: ['owx'], syntax: 'owl-xml', backOnly: true },
  skos: { family: 'skos', name: 'SKOS (Turtle)', extensions: ['ttl', 'skos'], syntax: 'turtle' },
  'skos-xml': {
    family: 'skos',
    name: 'SKOS (RDF/XML)',
    extensions: ['rdf', 'xml', 'owl'],
    syntax: 'rdf-xml',
  },
  'skos-jsonld': { family: 'skos', name: 'SKOS (JSON-LD)', extensions: ['jsonld'], syntax: 'json-ld' },
  'owl-jsonld': { family: 'owl', name: 'OWL (JSON-LD)', extensions: ['jsonld'], syntax: 'json-ld' },
  obo: { family: 'obo', name: 'OBO', extensions: ['obo'], syntax: 'obo' },
  json: { family: 'json', name: 'Espalier JSON', extensions: ['json'] },
  obographs: { family: 'obographs', name: 'OBO Graphs JSON', extensions: ['json'] },
  xlsx: { family: 'xlsx', name: 'Excel workbook', extensions: ['xlsx'] },
  csv: { family: 'csv', name: 'CSV', extensions: ['csv'] },
  tsv: { family: 'tsv', name: 'TSV', extensions: ['tsv', 'txt'] },
  'levels-xlsx': { family: 'levels', name: 'Excel workbook, a level a column', extensions: ['xlsx'] },
  'levels-csv': { family: 'levels', name: 'CSV, a level a column', extensions: ['csv'] },
  outline: { family: 'outline', name: 'Indented outline', extensions: ['md', 'txt'] },
  html: { family: 'html', name: 'Web page', extensions: ['html', 'htm'] },
} satisfies Record<string, Format>

export type ExportFormat = keyof typeof formats

/** The formats that we write. The first of a family, and the first with an extension, are the defaults. */
export const exportFormats: Record<ExportFormat, Format> = formats
export const formatNames = Object.keys(exportFormats) as ExportFormat[]
/** Those that any taxonomy can be written in. */
export const exportFormatNames = writableFormats()
export const formatFamilies = [...new Set(exportFormatNames.map((format) => exportFormats[format].family))]

export function isTableFormat(format: ExportFormat): boolean {
  return ['xlsx', 'csv', 'tsv', 'levels', 'outline'].includes(exportFormats[format].family)
}

/** The file that a taxonomy was read from. */
export interface Origin {
  name: string
  /** Absent for what we do not write. */
  format?: ExportFormat
}

export function formatOf(syntax: SourceSyntax, isSkos: boolean): ExportFormat {
  const written = formatNames.filter((format) => exportFormats[format].syntax === syntax)
  return written.find((format) => (exportFormats[format].family === 'skos') === isSkos) ?? written[0]
}

/** Whether a file's own statements, and not just its taxonomy, go from one format to the other. */
export function carriesStatements(from: ExportFormat | undefined, to: ExportFormat): boolean {
  const [source, target] = [from && exportFormats[from], exportFormats[to]]
  if (!source?.syntax || !target.syntax) return false
  return from === to || (!target.backOnly && (source.family === 'skos') === (target.family === 'skos'))
}

export function writableFormats(origin?: Origin): ExportFormat[] {
  return formatNames.filter((format) => !exportFormats[format].backOnly || format === origin?.format)
}

/**
 * The format that a file's name asks for, within the family if one is given. JSON without either. The extension of
 * the origin stands for its format, and one that both OWL and SKOS use for its kind, though `.owl` means OWL.
 */
export function exportFormatFor(fileName: string, family?: string, origin?: Origin): ExportFormat {
  const extension = extensionOf(fileName)
  const fits = (format: ExportFormat): boolean => exportFormats[format].extensions.includes(extension)
  const members = writableFormats(origin).filter(
    (format) => !family || exportFormats[format].family === family,
  )
  const own = members.find((format) => format === origin?.format && exportFormats[format].syntax)
  if (own && extension && extension !== 'json' && extension === extensionOf(origin!.name)) return own
  const alike = members.filter((format) => extension !== 'owl' && carriesStatements(origin?.format, format))
  const fitting = alike.find(fits) ?? members.find(fits)
  if (fitting) return fitting
  if (!family && !extension) return 'json'
  if (family && members.length > 0 && !formatNames.some(fits)) return own && extension ? own : members[0]
  const known = [...new Set(members.map((format) => `.${exportFormats[format].extensions[0]}`))].join(', ')
  throw new InputError(
    `Cannot write ${fileName}${family ? ` as ${family}` : ''}. End its name in one of: ${known}`,
  )
}
