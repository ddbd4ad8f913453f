import { compareText } from '../../order'
import type { TextRole } from '../import/outline'
import { primaryOf } from '../import/texts'
import type { Notes } from '../notes'
import { Graph } from '../rdf/graph'
import { scopeProperties, textRoles } from '../rdf/properties'
import { isMark } from '../rdf/read-links'
import { isBlank, isText, type Statement, type Triple } from '../rdf/triple'
import { abbreviate, expand, namespaces, partOf } from '../vocabulary'
import { ClausePrinter, compareClauses } from './clauses'
import { Identifiers } from './identifiers'
import { quoted } from './stanzas'

/** A term has one name, definition and comment, and the format knows no languages. */
export const oboProperties: Record<TextRole, string> = {
  label: 'rdfs:label',
  synonym: 'oboInOwl:hasExactSynonym',
  definition: 'obo:IAO_0000115',
  note: 'rdfs:comment',
}

const stanzaTypes = new Map([
  ['owl:Class', 'Term'],
  ['rdfs:Class', 'Term'],
  ['owl:ObjectProperty', 'Typedef'],
])

/** OBO 1.4, from the statements of an ontology. What the format cannot say is counted. */
export function writeObo(triples: Triple[], language: string, notes: Notes): string {
  const graph = new Graph(triples)
  const ids = new Identifiers()
  const typesOf = (node: string): string[] =>
    graph.about(node, 'rdf:type').map(({ value }) => abbreviate(value))
  const subjects = [...graph.bySubject.keys()].sort(compareText)
  const ontology = subjects.find((node) => typesOf(node).includes('owl:Ontology')) ?? '_:ontology'
  const shortName =
    ontology.startsWith(namespaces.obo) &&
    /^[\w-]+(?=\.owl$)/.exec(ontology.slice(namespaces.obo.length))?.[0]
  if (!isBlank(ontology)) ids.ontology = shortName || ontology
  ids.shorthands.set('part_of', expand(partOf))
  const statements = new Map(
    subjects.filter((node) => !isBlank(node)).map((node) => [node, graph.about(node)]),
  )
  const nameOf = (node: string): string | undefined => bestText(graph.about(node), 'label', language)?.value
  const printer = new ClausePrinter(ids, graph, nameOf)

  const linesOf = (own: Statement[]): string[] => {
    const clauses = own.flatMap((statement) => {
      const written = printer.clauses(statement)
      if (written.length === 0 && statement.property !== 'rdf:type') notes.skip(statement.property)
      return written
    })
    return [...new Set(clauses.sort(compareClauses).map(({ line }) => line))]
  }
  const header = ['format-version: 1.4']
  const stanzas: Record<string, string[]> = { Term: [], Typedef: [] }
  for (const [node, own] of statements) {
    const types = typesOf(node)
    const type = types.map((each) => stanzaTypes.get(each)).find(Boolean)
    const above = abbreviate(graph.value(node, 'rdfs:subPropertyOf') ?? '')
    if (type && node !== expand('owl:Thing')) {
      const lines = linesOf(inOboTerms(own, graph, language, notes))
      if (node === expand(partOf) && !lines.includes('xref: BFO:0000050')) lines.push('xref: BFO:0000050')
      stanzas[type].push([`[${type}]`, `id: ${printer.id(node)}`, ...lines].join('\n'))
    } else if (/^oboInOwl:(Subset|SynonymType)Property$/.test(above)) {
      const description = graph.value(node, 'rdfs:comment') ?? nameOf(node) ?? ''
      header.push(
        `${above.includes('Subset') ? 'subsetdef' : 'synonymtypedef'}: ${printer.id(node)} ${quoted(description)}`,
      )
    } else if (node !== ontology && !types.includes('owl:AnnotationProperty'))
      notes.skip(types[0] ?? 'untyped node')
  }
  for (const node of subjects.filter((each) => isBlank(each) && graph.referring(each).length === 0)) {
    if (!graph.value(node, 'owl:annotatedSource') && node !== ontology)
      notes.skip(typesOf(node)[0] ?? 'untyped node')
  }
  const described = graph
    .about(ontology)
    .filter(({ property }) => !/^(rdf:type|owl:(imports|versionIRI))$/.test(property))
  const properties = described
    .filter((statement) => isText(statement) || !isBlank(statement.value))
    .map((each) => `property_value: ${printer.propertyValue(each)}`)
  header.push(
    ...[...ids.undeclared].map(([prefix, iri]) => `idspace: ${prefix} ${iri}`).sort(),
    ...graph.about(ontology, 'owl:imports').map(({ value }) => `import: ${value}`),
    `ontology: ${ids.ontology}`,
    ...properties,
  )
  return `${[header.join('\n'), ...stanzas.Term, ...stanzas.Typedef].join('\n\n')}\n`
}

function isInLanguage({ language }: Statement, main: string): boolean {
  return !language || primaryOf(language) === primaryOf(main)
}

function bestText(statements: Triple[], role: TextRole, main: string): Triple | undefined {
  const rank = (text: Triple): number =>
    (isInLanguage(text, main) ? 0 : 100) + textRoles.get(text.property)!.rank
  return statements
    .filter((each) => isText(each) && textRoles.get(each.property)?.role === role)
    .sort((a, b) => rank(a) - rank(b))[0]
}

/** Gives each text the property that has a tag of its own, and each statement its annotations. */
function inOboTerms(statements: Triple[], graph: Graph, main: string, notes: Notes): Statement[] {
  const best = (['label', 'definition', 'note'] as const).map((role) => bestText(statements, role, main))
  return statements.flatMap((triple): Statement[] => {
    const all = graph.annotationsOf(triple)
    const isDecided = all.some(
      ({ property, value }) => property === 'espalier:status' && value === 'accepted',
    )
    const statement = { ...triple, annotations: isDecided ? all.filter((each) => !isMark(each)) : all }
    const { role, scope } = (isText(triple) && textRoles.get(triple.property)) || {}
    if (
      triple.property === 'oboInOwl:id' ||
      (triple.property === 'rdfs:subClassOf' && triple.value === expand('owl:Thing'))
    )
      return []
    if (!role) return [statement]
    if (best.includes(triple)) return [{ ...statement, property: oboProperties[role] }]
    if (!isInLanguage(triple, main) && triple.language !== best[0]?.language) {
      notes.skip('text in another language')
      return []
    }
    if (role === 'synonym' && scope === 'hidden') return [statement]
    if (role === 'synonym' || triple.property === 'rdfs:label')
      return [{ ...statement, property: scope ? scopeProperties[scope] : oboProperties.synonym }]
    // A second definition or comment needs a property without a tag.
    const spare = { 'obo:IAO_0000115': 'skos:definition', 'rdfs:comment': 'skos:note' }[triple.property]
    return [{ ...statement, property: spare ?? triple.property }]
  })
}
