import { groupBy } from '../../order'
import { escapedXml } from '../export/xml-text'
import { writableIri } from '../iri'
import { writtenLanguage } from '../metadata'
import type { AxiomFile, AxiomListener, AxiomPlace, Expression } from '../owl/expression'
import { parseFunctional } from '../owl/read-functional'
import { owlXmlHandler } from '../owl/read-owl-xml'
import { Graph } from '../rdf/graph'
import { blankLabel } from '../rdf/nodes'
import {
  fullIri,
  hasBlankValue,
  isBlank,
  isText,
  type Statement,
  type Triple,
  type Value,
} from '../rdf/triple'
import { turtleSpelling } from '../rdf/write-turtle'
import { abbreviate } from '../vocabulary'
import { parseXmlText } from '../xml/parse-xml'
import type { Patch } from './patch'
import type { SourceDocument } from './source-document'
import { Splices } from './splices'

/** An axiom to write. A term says what it is, as OWL/XML needs: a `Class`, or just an `IRI`. */
type Written = Constructed | { term: Value; kind: string }
type Constructed = [constructor: string, ...operands: Written[]]

interface Axioms extends AxiomFile {
  places: Map<Triple, AxiomPlace>
  print(written: Written, margin: string): string
  /** What stands above the axioms of a new class. */
  heading(iri: string, label?: string): string
}

function listening(): AxiomListener &
  Pick<Axioms, 'places'> &
  Pick<SourceDocument, 'triples'> & { others: string[] } {
  const [triples, places, others] = [[] as Triple[], new Map<Triple, AxiomPlace>(), [] as string[]]
  const onTriple = (triple: Triple, place: AxiomPlace): void => {
    triples.push(triple)
    places.set(triple, place)
  }
  return { triples, places, others, onTriple, onOther: (name) => others.push(name) }
}

export function functionalDocument(text: string, file: string): SourceDocument {
  const found = listening()
  const header = parseFunctional(text, file, found)
  const edit = (patch: Patch): string => {
    const spelling = turtleSpelling()
    for (const [triple, { operand }] of found.places) {
      if (operand && !isText(triple) && !isBlank(triple.value))
        spelling.learn(triple.value, text.slice(operand.start, operand.end))
    }
    spelling
      .offer(header.prefixes)
      .offer(
        ['owl', 'rdfs', 'xsd']
          .filter((prefix) => text.includes(`(${prefix}:`) && !header.prefixes.has(prefix))
          .map((prefix) => [prefix, fullIri(`${prefix}:`)]),
      )
    const print = (written: Written): string => {
      if (Array.isArray(written)) {
        const [name, ...operands] = written
        return `${name}(${operands.map((each) => (name === 'Declaration' && 'kind' in each ? print([each.kind, each]) : print(each))).join(' ')})`
      }
      const { value, language, datatype } = written.term
      if (language === undefined) return isBlank(value) ? `_:${blankLabel(value)}` : spelling.of(value)
      const suffix = language
        ? `@${writtenLanguage(language)}`
        : datatype
          ? `^^${spelling.of(fullIri(datatype))}`
          : ''
      return `"${value.replace(/["\\]/g, '\\$&')}"${suffix}`
    }
    const hasHeadings = /^# Class: /m.test(text)
    const heading = (iri: string, label = spelling.of(iri)): string =>
      hasHeadings ? `\n# Class: ${spelling.of(iri)} (${label.replace(/\s+/g, ' ')})\n\n` : ''
    return editAxioms(text, { ...header, ...found, print, heading }, patch)
  }
  return { ...found, prefixes: header.prefixes, edit }
}

export function owlXmlDocument(text: string, file: string): SourceDocument {
  const found = listening()
  let header!: Omit<AxiomFile, 'headerEnd'>
  let headerEnd = 0
  let prefix = ''
  parseXmlText(text, file, (root, end) => {
    ;[headerEnd, prefix] = [end, root.prefix && `${root.prefix}:`]
    return (header = owlXmlHandler(root, found, text))
  })
  const print = (written: Written, margin: string): string => {
    const element = (name: string, attributes: string, content?: string): string =>
      `<${prefix}${name}${attributes}${content === undefined ? '/>' : `>${content}</${prefix}${name}>`}`
    if (Array.isArray(written)) {
      const [name, ...operands] = written
      const inner = `${margin}    `
      return element(
        name,
        '',
        `${operands.map((each) => `\n${inner}${print(each, inner)}`).join('')}\n${margin}`,
      )
    }
    const { value, language, datatype } = written.term
    if (language !== undefined) {
      const type = datatype ? ` datatypeIRI="${escapedXml(fullIri(datatype))}"` : ''
      return element(
        'Literal',
        language ? ` xml:lang="${writtenLanguage(language)}"` : type,
        escapedXml(value),
      )
    }
    if (isBlank(value)) return element('AnonymousIndividual', ` nodeID="${blankLabel(value)}"`)
    const iri = escapedXml(writableIri(value))
    return written.kind === 'IRI' ? element('IRI', '', iri) : element(written.kind, ` IRI="${iri}"`)
  }
  const edit = (patch: Patch): string => {
    const prefixesEnd = [...text.matchAll(/<(?:\w+:)?Prefix\s[^>]*>/g)]
      .map((match) => match.index + match[0].length)
      .at(-1)
    return editAxioms(
      text,
      { ...header, ...found, headerEnd: prefixesEnd ?? headerEnd, print, heading: () => '' },
      patch,
    )
  }
  return { ...found, prefixes: header.prefixes, edit }
}

function editAxioms(
  text: string,
  { places, print, heading, ontology, headerEnd }: Axioms,
  patch: Patch,
): string {
  const { graph } = patch
  const splices = new Splices(text)
  for (const axiom of new Set([...patch.removed].map((triple) => places.get(triple)?.axiom)))
    if (axiom) splices.cut(axiom)
  for (const [triple, term] of patch.replaced) {
    const operand = places.get(triple)?.operand
    const kind = /^(rdfs:subClassOf|owl:someValuesFrom|rdf:first)$/.test(triple.property) ? 'Class' : 'IRI'
    if (operand) splices.replace(operand, print({ term, kind }, ''))
  }

  const axiomsOf = (triples: Triple[]): Expression[] =>
    triples.flatMap((triple) => places.get(triple)?.axiom ?? [])
  const all = axiomsOf(graph.triples)
  const isOfClass = ({ subject }: Triple): boolean =>
    graph.value(subject, 'rdf:type') === fullIri('owl:Class') && !isBlank(subject)
  const lastOfClasses = axiomsOf(graph.triples.filter(isOfClass)).at(-1) ?? all.at(-1)
  const declarations = all.filter(({ name }) => name === 'Declaration')
  const add = (after: Expression | undefined, written: Written, above = ''): void => {
    const margin = splices.margin((after ?? all[0])?.start ?? 0)
    splices.insertBelow(
      after?.end ?? headerEnd,
      above + margin + print(written, margin),
      /^\s*(#|<!--.*-->\s*$)/,
    )
  }
  const added = new Graph(patch.added())
  for (const [subject, triples] of groupBy(added.triples, (triple) => triple.subject)) {
    if (isBlank(subject) && !patch.isBlankOfFile(subject)) continue
    const own = graph
      .about(subject)
      .filter((triple) => !/^(Declaration|)$/.test(places.get(triple)?.axiom?.name ?? ''))
    let above =
      own.length === 0 && subject !== ontology ? heading(subject, added.value(subject, 'rdfs:label')) : ''
    for (const triple of triples) {
      const written = axiomOf(triple, added, subject === ontology)
      if (written[0] === 'Declaration') {
        const kin = declarations.filter(({ operands }) => operands.at(-1)!.name === kindOf(triple))
        const before = kin.findLast(
          ({ operands }) => (operands.at(-1)!.operands[0].term?.value ?? '') < subject,
        )
        add(before ?? declarations.at(-1) ?? lastOfClasses, written)
        continue
      }
      const at = patch.order.placeOf(
        triple.property,
        own.map(({ property }) => property),
      )
      add(
        axiomsOf(own)[Math.max(0, at - 1)] ?? (subject === ontology ? undefined : lastOfClasses),
        written,
        above,
      )
      above = ''
    }
  }
  return splices.render()
}

function kindOf({ value }: Value): string | undefined {
  return /^owl:(Class|(?:Annotation|Object)Property|NamedIndividual)$/.exec(abbreviate(value))?.[1]
}

function axiomOf(triple: Triple, added: Graph, isOfOntology: boolean): Constructed {
  const named = (kind: string, value: string): Written => ({ term: { value }, kind })
  const propertyOf = ({ property }: Statement): Written => named('AnnotationProperty', fullIri(property))
  const annotationsOf = ({ annotations = [] }: Statement): Written[] => annotations.map(annotationOf)
  const annotationOf = (each: Statement): Constructed => [
    'Annotation',
    ...annotationsOf(each),
    propertyOf(each),
    { term: each, kind: 'IRI' },
  ]
  const { subject, property, value } = triple
  const annotations = annotationsOf(triple)
  if (isOfOntology) return annotationOf(triple)
  if (property === 'rdf:type') {
    const kind = kindOf(triple)
    return kind
      ? ['Declaration', named(kind, subject)]
      : ['ClassAssertion', named('Class', value), named('NamedIndividual', subject)]
  }
  if (property !== 'rdfs:subClassOf')
    return [
      'AnnotationAssertion',
      ...annotations,
      propertyOf(triple),
      named('IRI', subject),
      { term: triple, kind: 'IRI' },
    ]
  const part = (kind: string, name: string): Written => named(kind, added.value(value, name)!)
  const parent: Written = hasBlankValue(triple)
    ? ['ObjectSomeValuesFrom', part('ObjectProperty', 'owl:onProperty'), part('Class', 'owl:someValuesFrom')]
    : named('Class', value)
  return ['SubClassOf', ...annotations, named('Class', subject), parent]
}
