import { formatOf, type SourceSyntax } from '../catalogue'
import { Outline } from '../import/outline'
import { abbreviate, expand, isReserved, namespaces, partOf } from '../vocabulary'
import { isTrue, readConcept, readHeader } from './read-annotations'
import { marksOf, statedLinks, type StatedLink } from './read-links'
import type { Statements } from './statements'
import { isBlank } from './triple'

type Types = Map<string, string[]>

/** Types that need no mention when their members are left out. */
const structuralTypes = /^(owl:(Axiom|Restriction|AnnotationProperty|Ontology)|skosxl:Label)$/

/** The concepts are the file's SKOS concepts or its classes, whichever are more or have more links. */
export function interpret(statements: Statements, syntax?: SourceSyntax): Outline {
  const outline = new Outline(statements.notes)
  const { subclasses, broader } = statedLinks(statements)
  const types = typesOf(statements)
  const classes = classesOf(types, subclasses)
  const concepts = skosConceptsOf(types, subclasses, broader, statements)
  const isSkos = concepts.size > 0 && (concepts.size >= classes.size || broader.length > subclasses.length)
  outline.format = syntax && formatOf(syntax, isSkos)
  outline.keepsUntagged = true
  const members = isSkos ? concepts : classes
  for (const node of members) {
    outline.declare(node, isBlank(node) ? undefined : node)
    readConcept(outline, statements, node, concepts.has(node))
  }

  const addLinks = (links: StatedLink[], isOwnKind: boolean): void => {
    for (const link of links) {
      const { child, parent } = link
      if (link.as === 'genus' && [child, parent].some((node) => outline.entry(node).obsolete)) continue
      if (parent === expand('owl:Thing')) outline.entry(child).top = true
      else if (!isOwnKind && !(members.has(child) && members.has(parent)))
        outline.notes.skip('link between other things')
      else
        outline.link(child, parent, {
          ...(!isOwnKind && !isSkos && { relation: 'topic' }),
          ...marksOf(link, outline.notes),
        })
    }
  }
  addLinks(subclasses, !isSkos)
  addLinks(broader, isSkos)

  const [schemes, ontologies] = [ofType(types, 'skos:ConceptScheme'), ofType(types, 'owl:Ontology')]
  readTops(outline, statements, schemes)
  for (const { property, value } of ontologies.flatMap((ontology) => statements.about(ontology))) {
    if (property === 'owl:imports') outline.notes.add('Imports, which are never fetched', value)
  }
  const header = isSkos && schemes.length === 1 ? schemes[0] : ontologies.sort()[0]
  if (header) readHeader(outline, statements, header)
  outline.header = header
  if (syntax === 'obo')
    outline.metadata.title = outline.metadata.iri?.replace(namespaces.obo, '').replace(/\.owl$/, '')

  for (const [node, own] of types) {
    const isAccountedFor =
      node === header || members.has(node) || isBlank(node) || isReserved(node) || node === expand(partOf)
    if (!isAccountedFor && !own.some((type) => structuralTypes.test(type))) outline.notes.skip(own.sort()[0])
  }
  return outline
}

function typesOf(statements: Statements): Types {
  const types: Types = new Map()
  for (const [node, about] of statements.bySubject) {
    const own = about.filter(({ property }) => property === 'rdf:type').map(({ value }) => abbreviate(value))
    if (own.length > 0) types.set(node, own)
  }
  return types
}

function ofType(types: Types, ...wanted: string[]): string[] {
  const nodes: string[] = []
  for (const [node, own] of types) if (own.some((type) => wanted.includes(type))) nodes.push(node)
  return nodes
}

/** A file that declares no class at all has those that it links. */
function classesOf(types: Types, subclasses: StatedLink[]): Set<string> {
  const declared = ofType(types, 'owl:Class', 'rdfs:Class', 'owl:DeprecatedClass')
  const classes = declared.length > 0 ? declared : endsOf(subclasses)
  return new Set(classes.filter((node) => !isBlank(node) && !isReserved(node)))
}

/** A thesaurus may give its concepts a type of its own, or none and only a label and a place. */
function skosConceptsOf(
  types: Types,
  subclasses: StatedLink[],
  broader: StatedLink[],
  statements: Statements,
): Set<string> {
  const conceptTypes = new Set(['skos:Concept'])
  const skosConcept = expand('skos:Concept')
  for (const { child, parent } of subclasses) if (parent === skosConcept) conceptTypes.add(abbreviate(child))
  const declared = [...types].filter(([, own]) => own.some((type) => conceptTypes.has(type)))
  if (declared.length > 0) return new Set(declared.map(([node]) => node))
  const isLabelled = (node: string): boolean =>
    !types.get(node)?.includes('owl:Class') &&
    statements.about(node).some(({ property }) => property.endsWith(':prefLabel'))
  return new Set([...new Set(endsOf(broader))].filter(isLabelled))
}

function endsOf(links: StatedLink[]): string[] {
  return links.flatMap(({ child, parent }) => [child, parent])
}

/** A flat list calls every concept a top concept, though all are still to be placed. So one needs a child. */
function readTops(outline: Outline, statements: Statements, schemes: string[]): void {
  for (const { property, value } of schemes.flatMap((scheme) => statements.about(scheme))) {
    if (property === 'skos:hasTopConcept') outline.entry(value).top = true
  }
  const parents = new Set(outline.links.map(({ parent }) => parent))
  for (const [node, entry] of outline.entries) {
    const stated = statements.value(node, 'espalier:top')
    entry.top = stated ? isTrue(stated) : entry.top && parents.has(node)
  }
}
