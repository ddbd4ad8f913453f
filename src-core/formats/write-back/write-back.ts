import { InputError } from '../../input-error'
import { withoutExtension } from '../../io/file-name'
import { defaultMetadata } from '../../taxonomy/defaults'
import { withEstimatesInline } from '../../taxonomy/estimates'
import type { ConceptId, Taxonomy } from '../../taxonomy/model'
import { firstOf } from '../../wording'
import { exportFormats, type ExportFormat, type SourceSyntax } from '../catalogue'
import { fingerprint } from '../export/annotations'
import { xmlText } from '../export/xml-text'
import { assemble } from '../import/assemble'
import { repair } from '../import/repair'
import { localName } from '../iri'
import { Notes } from '../notes'
import { usualPrefixes } from '../rdf/description'
import { Graph } from '../rdf/graph'
import { interpret } from '../rdf/interpret'
import { Statements } from '../rdf/statements'
import { fullIri, isBlank, quotedTriple, reified, type Statement, type Triple } from '../rdf/triple'
import { writeTriples } from '../rdf/write-triples'
import type { Source } from '../source'
import { expand } from '../vocabulary'
import type { Patch } from './patch'
import { planPatch, type PlannedPatch, type Reading } from './plan-patch'
import { strayStatement } from './same-statements'
import { decoded, encodedLike, sourceDocument, type SourceDocument } from './source-document'

export interface WrittenBack extends Pick<PlannedPatch, 'changes' | 'iris'> {
  content: string | Uint8Array
  notes: string[]
  /** Absent unless the text is the source's own. */
  lines?: Record<'added' | 'removed', number>
}

/**
 * The source's statements, changed by the edits: in its own text for its own format, or else in ours. The result
 * is read again, and must hold just those statements. An edit that it then fails to show is reported.
 */
export async function writeBack(
  source: Required<Omit<Source, 'notes'>>,
  taxonomy: Taxonomy,
  format: ExportFormat,
): Promise<WrittenBack> {
  const { name } = source
  const [from, to] = [exportFormats[source.format].syntax!, exportFormats[format].syntax!]
  const text = decoded(source.content)
  const document = await sourceDocument(text, name, from)
  const reading = readingOf(document.triples, taxonomy.metadata.language, from, to)
  const losses = new Notes()
  const edited = writable(taxonomy, reading.taxonomy, name, to, losses)
  const { patch, changes, notes, iris } = planPatch(reading, edited)
  if (from === to && patch.size === 0)
    return {
      content: source.content,
      changes,
      iris,
      notes: notes.sentences(),
      lines: { added: 0, removed: 0 },
    }
  renewVersion(patch, reading.header)
  if (from === 'json-ld' && to === from)
    losses.say('JSON-LD keeps every statement, but not its layout or context.')
  if (from === 'obo' && to !== from) stateNamespaces(patch, reading.header)
  if (to !== 'obo') declareProperties(patch, from === 'obo')

  const reread = async (
    content: string,
    expected: Triple[],
  ): Promise<{ triples: Triple[]; stray?: Triple }> => {
    const { triples } = await sourceDocument(content, name, to)
    return { triples, stray: strayStatement(expected, triples) }
  }
  const isRdf = to === 'turtle' || to === 'rdf-xml' || to === 'json-ld'
  const expected = isRdf || from !== to ? reified(patch.result()) : patch.result()
  let content = from === to ? document.edit?.(patch) : undefined
  let result = content === undefined ? undefined : await reread(content, expected).catch(() => undefined)
  const isInPlace = !!result && !result.stray
  if (!isInPlace && (isRdf || from !== to)) {
    if (content !== undefined)
      losses.add(
        'Files laid out afresh, with every statement, since their text could not be changed in place',
        name,
      )
    content = await afresh(document, expected, to, edited.metadata.language, losses)
    result = await reread(content, expected)
    // OBO holds only part of OWL, and its writer has said what it left out.
    if (to === 'obo') return { content, changes, iris, notes: [...notes.sentences(), ...losses.sentences()] }
  }
  if (!result || result.stray) {
    const where = result?.stray
      ? `: it went wrong at ${localName(result.stray.property)} of ${result.stray.subject}`
      : ''
    throw new InputError(
      `Nothing was written, because the result did not read as ${name} plus your edits${where}. Choose another format.`,
    )
  }
  const rereading = readingOf(result.triples, edited.metadata.language, to, to)
  // OBO takes the ontology's name for a missing title, and other syntaxes do not.
  const { title } =
    edited.metadata.title === reading.taxonomy.metadata.title ? rereading.taxonomy.metadata : edited.metadata
  const unmet = planPatch(rereading, withIris({ ...edited, metadata: { ...edited.metadata, title } }, iris))
  for (const { kind, items } of unmet.changes)
    losses.add('Edits that the file does not show when it is opened again', `${kind}: ${firstOf(items)}`)
  return {
    content: isInPlace ? encodedLike(source.content, content!) : content!,
    changes,
    iris,
    notes: [...notes.sentences(), ...losses.sentences()],
    ...(isInPlace && { lines: changedLines(text, content!) }),
  }
}

function readingOf(triples: Triple[], language: string, from: SourceSyntax, to: SourceSyntax): Reading {
  const statements = new Statements()
  for (const triple of triples) statements.add(triple)
  const outline = interpret(statements, from)
  // A language that no text has would be taken for a correction of the file's tags.
  const tag = language.toLowerCase()
  const { taxonomy } = assemble(
    outline,
    triples.some((triple) => triple.language === tag) ? language : undefined,
  )
  const dialect =
    from === 'obo' && to === 'obo' ? from : exportFormats[outline.format!].family === 'skos' ? 'skos' : 'owl'
  const { concepts, links, retired } = withEstimatesInline(repair(taxonomy, outline.notes).taxonomy)
  return {
    graph: new Graph(triples),
    taxonomy: { metadata: taxonomy.metadata, concepts, links, retired },
    header: outline.header,
    dialect,
  }
}

/** The taxonomy as far as the syntax can hold it. A title that only stands in for a missing one is no edit. */
function writable(
  taxonomy: Taxonomy,
  base: Taxonomy,
  file: string,
  syntax: SourceSyntax,
  notes: Notes,
): Taxonomy {
  const { metadata } = taxonomy
  const isStandIn = base.metadata.title === defaultMetadata.title && metadata.title === withoutExtension(file)
  const edited = { ...taxonomy, metadata: isStandIn ? { ...metadata, title: base.metadata.title } : metadata }
  if (syntax !== 'rdf-xml' && syntax !== 'owl-xml') return edited
  const json = JSON.stringify(edited.concepts)
  if (!/\\[ubf]|[\ufffe\uffff]/.test(json)) return edited
  return {
    ...edited,
    concepts: JSON.parse(json, (_, value) => (typeof value === 'string' ? xmlText(value, notes) : value)),
  }
}

function withIris(taxonomy: Taxonomy, iris: Record<ConceptId, string>): Taxonomy {
  const concepts = taxonomy.concepts.map((concept) =>
    concept.iri ? concept : { ...concept, iri: iris[concept.id] },
  )
  return { ...taxonomy, concepts }
}

/** A version IRI that Espalier made follows from the content. A publisher's own is theirs to change. */
function renewVersion(patch: Patch, ontology = ''): void {
  const [version] = patch.graph.about(ontology, 'owl:versionIRI')
  if (patch.size === 0 || !/\/versions\/c[0-9a-z]{8}$/.test(version?.value ?? '')) return
  const print = fingerprint(
    JSON.stringify([version.value, [...patch.removed], [...patch.replaced], patch.added()]),
  )
  patch.replace(version, { value: version.value.slice(0, -print.length) + print })
}

/** A term of OBO without a namespace has the file's default, which other syntaxes must spell out. */
function stateNamespaces(patch: Patch, ontology = ''): void {
  const { graph } = patch
  const value = graph.value(ontology, 'oboInOwl:default-namespace')
  const property = 'oboInOwl:hasOBONamespace'
  for (const node of value ? graph.bySubject.keys() : []) {
    if (!isBlank(node) && patch.typeOf(node) === expand('owl:Class') && !graph.value(node, property))
      patch.add(node, { property, value: value!, language: '' })
  }
}

/** OWL 2 DL wants each annotation property declared. OBO never declares one, so there all are new. */
function declareProperties(patch: Patch, areAllNew: boolean): void {
  const { graph } = patch
  if (!graph.triples.some(({ value, property }) => property === 'rdf:type' && value === expand('owl:Class')))
    return
  const propertiesOf = (statements: Statement[]): string[] =>
    statements.flatMap(({ property, annotations }) =>
      annotations ? [property, ...propertiesOf(annotations)] : property,
    )
  const used = new Set(propertiesOf(graph.triples))
  for (const property of new Set([...(areAllNew ? used : []), ...propertiesOf(patch.added())])) {
    if (
      /^(rdfs?|owl):/.test(property) ||
      patch.typeOf(fullIri(property)) ||
      (used.has(property) && !areAllNew)
    )
      continue
    patch.add(fullIri(property), { property: 'rdf:type', value: expand('owl:AnnotationProperty') })
  }
}

function afresh(
  { prefixes, others = [] }: SourceDocument,
  triples: Triple[],
  syntax: SourceSyntax,
  language: string,
  notes: Notes,
): Promise<string> {
  for (const name of others) notes.skip(name)
  notes.skip('quoted triple', triples.filter(({ value }) => value === quotedTriple).length)
  const used = new Set(
    triples.flatMap(({ property, datatype = '' }) => [property.split(':')[0], datatype.split(':')[0]]),
  )
  const declared = new Set(prefixes.values())
  const ours = [...usualPrefixes].filter(
    ([prefix, iri]) => (used.has(prefix) || prefix === 'owl') && !declared.has(iri) && !prefixes.has(prefix),
  )
  const own = [...prefixes].filter(
    ([prefix, iri]) => /^([A-Za-z]([\w-]*\w)?)?$/.test(prefix) && prefix !== 'xml' && iri,
  )
  return writeTriples(triples, syntax, { prefixes: new Map([...own, ...ours]), language, notes })
}

/** As a diff counts them, but for lines that have only moved. */
function changedLines(before: string, after: string): Record<'added' | 'removed', number> {
  const balance = new Map<string, number>()
  for (const line of after.split('\n')) balance.set(line, (balance.get(line) ?? 0) + 1)
  for (const line of before.split('\n')) balance.set(line, (balance.get(line) ?? 0) - 1)
  const total = (sign: number): number =>
    [...balance.values()].reduce((sum, count) => sum + Math.max(0, sign * count), 0)
  return { added: total(1), removed: total(-1) }
}
