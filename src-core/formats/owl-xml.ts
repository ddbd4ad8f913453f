import { defaultMetadata } from '../taxonomy/defaults'
import { interpret } from './rdf/interpret'
import { Statements, type Statement } from './rdf/statements'
import { abbreviate, isPartOf, namespaces } from './vocabulary'
import { attribute, eachRecord, type XmlElement } from './xml/elements'
import type { Tag, XmlReader } from './xml/parse-xml'

/** OWL 2's own XML syntax, read as the RDF statements that it stands for. */
export function owlXmlReader(root: Tag): XmlReader {
  const statements = new Statements()
  const prefixes = new Map<string, string>(Object.entries(namespaces))
  const ontology = attribute(root, 'ontologyIRI') ?? '_:ontology'
  const base = attribute(root, 'xml:base') ?? attribute(root, 'ontologyIRI') ?? defaultMetadata.baseIri
  statements.add(ontology, 'rdf:type', namespaces.owl + 'Ontology')

  // The OWL API shortens an IRI by cutting the base off, and so joins the two again without resolving them.
  const full = (iri: string): string => (/^[a-z][a-z0-9+.-]*:/i.test(iri) ? iri : base + iri)
  const expanded = (short: string): string => {
    const colon = short.indexOf(':')
    const namespace = prefixes.get(short.slice(0, Math.max(colon, 0)))
    if (namespace === undefined) throw new Error(`the prefix of ${short} is not declared.`)
    return namespace + short.slice(colon + 1)
  }
  const iriOf = (element: XmlElement | undefined): string => {
    if (!element) throw new Error('an axiom lacks one of its parts.')
    if (element.name === 'AnonymousIndividual') return `_:${attribute(element, 'nodeID')}`
    const short =
      element.name === 'AbbreviatedIRI' ? element.text.trim() : attribute(element, 'abbreviatedIRI')
    return short === undefined ? full(attribute(element, 'IRI') ?? element.text.trim()) : expanded(short)
  }
  const statementOf = (property: XmlElement, value: XmlElement | undefined): Statement => ({
    property: abbreviate(iriOf(property)),
    ...(value?.name === 'Literal'
      ? { value: value.text, language: attribute(value, 'xml:lang') ?? '' }
      : { value: iriOf(value) }),
  })
  const operandsOf = ({ children }: XmlElement): XmlElement[] =>
    children.filter(({ name }) => name !== 'Annotation')
  const annotationOf = (element: XmlElement): Statement => {
    const [property, value] = operandsOf(element)
    return statementOf(property, value)
  }

  const readSubclass = (axiom: XmlElement, child?: XmlElement, parent?: XmlElement): void => {
    const [property, whole] = parent?.name === 'ObjectSomeValuesFrom' ? parent.children : []
    const isPart = whole?.name === 'Class' && property.name === 'ObjectProperty' && isPartOf(iriOf(property))
    if (child?.name !== 'Class' || !(isPart || parent?.name === 'Class')) return statements.skipExpression()
    const marks = axiom.children.filter(({ name }) => name === 'Annotation').map(annotationOf)
    statements.addSubclass(iriOf(child), iriOf(isPart ? whole : parent), isPart, marks)
  }
  const add = (subject: string, { property, value, language }: Statement): void =>
    statements.add(subject, property, value, language)

  const readAxiom = (axiom: XmlElement): void => {
    const [first, second, third] = operandsOf(axiom)
    switch (axiom.name) {
      case 'Prefix':
        return void prefixes.set(attribute(axiom, 'name') ?? '', attribute(axiom, 'IRI') ?? '')
      case 'Import':
        return statements.add(ontology, 'owl:imports', axiom.text.trim())
      case 'Annotation':
        return add(ontology, annotationOf(axiom))
      case 'Declaration':
        return statements.add(iriOf(first), 'rdf:type', namespaces.owl + first.name)
      case 'AnnotationAssertion':
        return add(iriOf(second), statementOf(first, third))
      case 'SubClassOf':
        return readSubclass(axiom, first, second)
      case 'ClassAssertion':
        return first?.name === 'Class'
          ? statements.add(iriOf(second), 'rdf:type', iriOf(first))
          : statements.skipExpression()
      case 'ObjectPropertyAssertion':
        return add(iriOf(second), statementOf(first, third))
      default:
        return statements.notes.skip(axiom.name)
    }
  }
  return { ...eachRecord(readAxiom), outline: () => interpret(statements) }
}
