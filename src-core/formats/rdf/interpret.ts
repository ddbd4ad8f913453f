import { Outline } from '../import/outline'
import { oboIri } from '../iri'
import { normalLanguage } from '../metadata'
import { abbreviate, expand, isReserved } from '../vocabulary'
import { licences, replacements, skosLinks, textHolders, textRoles } from './properties'
import { marksOf, statedLinks } from './read-links'
import { isBlank, type Statement, type Statements, type Subclass } from './statements'

const classTypes = ['owl:Class', 'rdfs:Class', 'owl:DeprecatedClass']
const headerTypes = ['owl:Ontology', 'skos:ConceptScheme']
const skosConcept = expand('skos:Concept')

/** Types that need no mention when their members are left out. */
const structuralTypes = /^(owl:(Axiom|Restriction|AnnotationProperty|Ontology)|skosxl:Label)$/

/** The concepts are the file's SKOS concepts or its classes, whichever it has more of. */
export function interpret(statements: Statements): Outline {
  const outline = new Outline(statements.notes)
  const { subclasses, broader } = statedLinks(statements)
  const types = typesOf(statements)
  const typed = (wanted: string[]): string[] =>
    [...types].filter(([, own]) => own.some((type) => wanted.includes(type))).map(([node]) => node)

  const classes = typed(classTypes).filter((node) => !isBlank(node) && !isReserved(node))
  const concepts = skosConcepts(statements, types, subclasses)
  const conceptSet = new Set(concepts)
  const isSkos = concepts.length > 0 && concepts.length >= classes.length
  for (const node of isSkos ? concepts : classes) {
    outline.declare(node, isBlank(node) ? undefined : node)
    describe(outline, statements, node, conceptSet.has(node))
  }

  const isDeclared = (node: string): boolean => outline.entries.get(node)?.declared === true
  const parents = new Set<string>()
  for (const [links, property, foreign] of [
    [subclasses, 'rdfs:subClassOf', isSkos],
    [broader, 'skos:broader', !isSkos],
  ] as const) {
    for (const link of links) {
      if (link.parent === expand('owl:Thing')) outline.entry(link.child).top ??= true
      else if (foreign && !(isDeclared(link.child) && isDeclared(link.parent))) outline.notes.skip(property)
      else {
        outline.link(link.child, link.parent, marksOf(link, outline.notes))
        parents.add(link.parent)
      }
    }
  }

  const headers = typed(headerTypes).sort()
  for (const header of headers) {
    for (const { property, value } of statements.about(header)) {
      if (property === 'skos:hasTopConcept') outline.entry(value).top ??= true
      if (property === 'owl:imports') outline.notes.add('Imports, which are never fetched', value)
    }
  }
  // A flat list calls every concept a top concept. Those are still to be placed.
  for (const [node, entry] of outline.entries) {
    const stated = statements.value(node, 'espalier:top')
    entry.top = stated ? isTrue(stated) : entry.top && parents.has(node)
  }
  const [schemes, ontologies] = [typed(['skos:ConceptScheme']), typed(['owl:Ontology'])]
  const header = isSkos && schemes.length === 1 ? schemes[0] : ontologies.sort()[0]
  if (header) readHeader(outline, statements, header)

  for (const [node, own] of types) {
    if (node === header || isBlank(node) || isDeclared(node) || isReserved(node) || node === expand('obo:BFO_0000050')) continue
    if (!own.some((type) => structuralTypes.test(type))) outline.notes.skip(own.sort()[0])
  }
  return outline
}

function typesOf(statements: Statements): Map<string, string[]> {
  const types = new Map<string, string[]>()
  for (const [node, about] of statements.bySubject) {
    const own = about.filter(({ property }) => property === 'rdf:type').map(({ value }) => abbreviate(value))
    if (own.length > 0) types.set(node, own)
  }
  return types
}

/** A thesaurus may give its concepts a type of its own, or none and only a label and a place. */
function skosConcepts(statements: Statements, types: Map<string, string[]>, subclasses: Subclass[]): string[] {
  const conceptTypes = new Set(['skos:Concept'])
  for (const { child, parent } of subclasses) if (parent === skosConcept) conceptTypes.add(abbreviate(child))
  const concepts = [...types].filter(([, own]) => own.some((type) => conceptTypes.has(type))).map(([node]) => node)
  if (concepts.length > 0) return concepts
  const placed = new Set<string>()
  for (const [node, about] of statements.bySubject) {
    for (const { property, value } of about) if (skosLinks.has(property)) placed.add(node).add(value)
  }
  return [...placed].filter((node) => statements.about(node).some(({ property }) => property.endsWith(':prefLabel')))
}

function describe(outline: Outline, statements: Statements, node: string, isConcept: boolean): void {
  const entry = outline.entry(node)
  for (const statement of statements.about(node)) {
    const { property, value } = statement
    const text = textRoles.get(property)
    if (text) {
      const rank = isConcept && property.endsWith(':prefLabel') ? 0 : text.rank
      const words = wordsOf(statements, statement)
      if (words.length === 0) outline.notes.skip(property)
      for (const { value, language } of words) outline.addText(node, text.role, unindented(value), language, rank)
    } else if (property === 'skos:related') outline.relate(node, value)
    else if (property === 'skos:topConceptOf') entry.top = true
    else if (property === 'owl:deprecated') entry.obsolete ||= isTrue(value)
    else if (property === 'rdf:type') entry.obsolete ||= value === expand('owl:DeprecatedClass')
    else if (replacements.includes(property)) {
      const replacement = statement.language === undefined ? value : oboIri(value)
      if (entry.replacedBy && entry.replacedBy !== replacement) outline.notes.skip('second replacement')
      if (!entry.replacedBy || replacement < entry.replacedBy) entry.replacedBy = replacement
    }
  }
}

function wordsOf(statements: Statements, statement: Statement): Statement[] {
  if (statement.language !== undefined) return [statement]
  const texts = statements.about(statement.value).filter(({ language }) => language !== undefined)
  const holder = textHolders.find((name) => texts.some(({ property }) => property === name))
  return texts.filter(({ property }) => property === holder)
}

/** A text on a line of its own between its tags. Other white space is the author's. */
function unindented(text: string): string {
  return /^[ \t]*\r?\n/.test(text) && /\n[ \t]*$/.test(text.slice(-200)) ? text.trim() : text
}

function readHeader({ metadata, titles }: Outline, statements: Statements, node: string): void {
  if (!isBlank(node)) metadata.iri = node
  for (const { property, value, language = '' } of statements.about(node)) {
    if (textRoles.get(property)?.role === 'label' && value.trim()) {
      titles.push({ role: 'label', value, language: normalLanguage(language), rank: property.endsWith(':title') ? 0 : 1 })
    } else if (licences.includes(property) && !isBlank(value)) metadata.licence ??= value
    else if (property === 'vann:preferredNamespaceUri') metadata.baseIri = value
  }
  const languages = statements.about(node).filter(({ property }) => property === 'dcterms:language')
  if (languages.length === 1) metadata.language = languages[0].value
}

function isTrue(value: string): boolean {
  return /^\s*(true|1)\s*$/i.test(value)
}
