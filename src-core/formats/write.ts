import { InputError } from '../input-error'
import type { Taxonomy } from '../taxonomy/model'
import type { ExportFormat } from './catalogue'
import { Publication } from './export/publication'
import { metadataProblems } from './metadata'
import { Notes } from './notes'
import { compareIds, compareLinks } from '../order'
import { withEstimatesInline, type InlineTaxonomy } from '../taxonomy/estimates'

export interface WriteOptions {
  /** Leaves out every link that is not accepted. */
  acceptedOnly?: boolean
}

export interface WrittenTaxonomy {
  content: string | Uint8Array
  /** How many proposed links the taxonomy has: marked as such, or left out with `acceptedOnly`. */
  unreviewed: number
  /** What the format could not hold, in sentences. */
  notes: string[]
}

/** The same state gives the same bytes, whatever the order of its rows. */
export async function writeTaxonomy(
  taxonomy: Taxonomy,
  format: ExportFormat,
  { acceptedOnly }: WriteOptions = {},
): Promise<WrittenTaxonomy> {
  const [problem] = Object.values(metadataProblems(taxonomy.metadata, taxonomy.concepts))
  if (problem) throw new InputError(problem)
  const { concepts, links } = withEstimatesInline(taxonomy)
  const sorted: InlineTaxonomy = {
    metadata: taxonomy.metadata,
    concepts: concepts
      .map((concept) => (concept.related ? { ...concept, related: [...concept.related].sort() } : concept))
      .sort(compareIds),
    links: links.filter(({ status }) => !acceptedOnly || status === 'accepted').sort(compareLinks),
    retired: [...taxonomy.retired].sort(compareIds),
  }
  const notes = new Notes()
  return {
    content: await contentOf(sorted, format, notes),
    unreviewed: taxonomy.links.filter(({ status }) => status === 'proposed').length,
    notes: notes.sentences(),
  }
}

async function contentOf(
  taxonomy: InlineTaxonomy,
  format: ExportFormat,
  notes: Notes,
): Promise<string | Uint8Array> {
  if (format === 'json') return (await import('./write-json')).writeJson(taxonomy)
  const publication = new Publication(taxonomy)
  if (format === 'obographs') return (await import('./obographs/write-obographs')).writeObographs(publication)
  if (format === 'xlsx' || format === 'csv' || format === 'tsv') {
    const rows = (await import('./table/rows')).tableRows(publication, notes)
    return format === 'xlsx'
      ? (await import('./table/write-workbook')).writeWorkbook(rows, notes)
      : (await import('../io/write-delimited')).writeDelimited(rows, format)
  }
  const descriptions = format.startsWith('owl')
    ? (await import('./rdf/owl')).describeOwl(publication)
    : (await import('./rdf/skos')).describeSkos(publication)
  return format === 'owl' || format === 'skos-xml'
    ? (await import('./rdf/write-rdf-xml')).writeRdfXml(descriptions, notes)
    : (await import('./rdf/write-turtle')).writeTurtle(descriptions)
}
