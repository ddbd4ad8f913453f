import { syntaxOf } from '../formats/import/syntax'
import { bytesSource } from '../formats/source'
import type { TableChoice } from '../formats/table/choice'
import { tellsHierarchy } from '../formats/table/read-table'
import { InputError } from '../input-error'
import { peek, readWhole } from '../io/bytes'
import { decodedAs } from '../io/encoding'
import type { ByteSource } from '../io/file'
import { limits } from '../io/limits'
import { headText } from '../io/text'
import { readTermList, type TermList } from '../terms/term-list'
import { grouped } from '../wording'
import { readTaxonomyOrProject } from './read-taxonomy'

export interface TermsRead extends TermList {
  /** The file also has links to offer. */
  fromTaxonomy?: boolean
}

/** The terms of a list, or the concepts of a taxonomy in any format or shape. */
export async function readTerms(
  stored: ByteSource,
  { encoding, ...choice }: TableChoice = {},
): Promise<TermsRead> {
  const source = bytesSource(stored.name, await readWhole(decodedAs(stored, encoding)))
  const peeked = await peek(source)
  const syntax = syntaxOf(peeked)
  // A list whose first term is in angle brackets is no XML.
  const isText =
    syntax === 'table' ||
    (syntax === 'xml' && !/^\s*<([?!]|rdf:|Ontology|Descriptor|opml |map )/.test(headText(peeked)))
  if (isText && !choice.roles) {
    const hierarchy = await tellsHierarchy(source)
    if (hierarchy !== 'whole')
      return { ...(await readTermList(source)), fromTaxonomy: hierarchy === 'beside labels' }
  }
  const { taxonomy, notes } = await readTaxonomyOrProject(source, { table: choice })
  const concepts = taxonomy.concepts.filter(({ status }) => !status)
  if (concepts.length > limits.terms)
    throw new InputError(`${source.name} holds more than ${grouped(limits.terms)} terms, which is the limit.`)
  return {
    terms: concepts.map(({ label, synonyms }) => ({ label, synonyms })),
    ignored: [],
    isThesaurus: false,
    // What a vocabulary says besides its labels is no loss to a list.
    notes: isText ? notes : [],
    fromTaxonomy: taxonomy.links.length > 0,
  }
}
