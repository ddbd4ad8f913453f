import { InputError } from '../input-error'
import type { Taxonomy } from '../taxonomy/model'
import { carriesStatements, exportFormats, isTableFormat, type ExportFormat } from './catalogue'
import { bytesSource, type Source } from './source'
import type { WrittenBack } from './write-back/write-back'
import { Publication } from './export/publication'
import { metadataProblems } from './metadata'
import { Notes } from './notes'
import { compareIds, compareLinks } from '../order'
import { withEstimatesApart, withEstimatesInline, type InlineTaxonomy } from '../taxonomy/estimates'

export interface WriteOptions {
  /** Leaves out every link that is not accepted. */
  acceptedOnly?: boolean
  /** In OWL, a topic is otherwise a `skos:broader` annotation. */
  topicsAsSubclasses?: boolean
  /** By concept, for a web page. */
  documentTotals?: Record<string, number>
  /** The file that the taxonomy was read from. Its statements are kept if the format can hold them. */
  source?: Source
}

export interface WrittenTaxonomy extends Partial<Pick<WrittenBack, 'changes' | 'iris' | 'lines'>> {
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
  { acceptedOnly, topicsAsSubclasses, source, documentTotals }: WriteOptions = {},
): Promise<WrittenTaxonomy> {
  const unreviewed = taxonomy.links.filter(({ status }) => status === 'proposed').length
  if (source?.content && source.format && carriesStatements(source.format, format)) {
    const links = withEstimatesInline(taxonomy)
      .links.filter(({ status }) => status === 'accepted' || (status === 'proposed' && !acceptedOnly))
      .map((link) =>
        topicsAsSubclasses && link.relation === 'topic' ? { ...link, relation: undefined } : link,
      )
    const { writeBack } = await import('./write-back/write-back')
    const { metadata, concepts, retired } = taxonomy
    const whole = { name: source.name, format: source.format, content: source.content }
    return { ...(await writeBack(whole, { metadata, concepts, links, retired }, format)), unreviewed }
  }
  if (exportFormats[format].backOnly)
    throw new InputError(`${exportFormats[format].name} is written only for a file that was opened in it.`)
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
    advice: taxonomy.advice?.toSorted(compareIds),
  }
  if (format === 'html') {
    const { writeHtml } = await import('./html/write-html')
    return { content: writeHtml(withEstimatesApart(sorted), documentTotals), unreviewed, notes: [] }
  }
  const notes = new Notes()
  const content = await contentOf(sorted, format, notes, topicsAsSubclasses)
  return { content, unreviewed, notes: [...(await leftBehind(source)), ...notes.sentences()] }
}

/** What the source holds beside its taxonomy. */
async function leftBehind(source?: Source): Promise<string[]> {
  if (!source?.content) return []
  if (source.notes) return source.notes
  return (await (await import('./read')).readTaxonomy(bytesSource(source.name, source.content))).notes
}

async function contentOf(
  taxonomy: InlineTaxonomy,
  format: ExportFormat,
  notes: Notes,
  topicsAsSubclasses?: boolean,
): Promise<string | Uint8Array> {
  if (format === 'json') return (await import('./write-json')).writeJson(taxonomy)
  if (isTableFormat(format)) return (await import('./table/write-table')).writeTable(taxonomy, format, notes)
  const publication = new Publication(taxonomy)
  if (format === 'obographs')
    return (await import('./obographs/write-obographs')).writeObographs(publication, topicsAsSubclasses)
  const { family, syntax } = exportFormats[format]
  const descriptions =
    family === 'skos'
      ? (await import('./rdf/skos')).describeSkos(publication)
      : (await import('./rdf/owl')).describeOwl(publication, topicsAsSubclasses)
  const { triplesOf, usualPrefixes: prefixes } = await import('./rdf/description')
  const { writeTriples } = await import('./rdf/write-triples')
  return writeTriples(triplesOf(descriptions), syntax!, {
    prefixes,
    language: publication.metadata.language,
    notes,
  })
}
