import { defaultMetadata } from '../../taxonomy/defaults'
import type { Value } from '../rdf/triple'
import { abbreviate, namespaces } from '../vocabulary'
import { attribute, eachRecord, type XmlElement } from '../xml/elements'
import type { Tag, XmlHandler } from '../xml/parse-xml'
import { AxiomTriples } from './axiom-triples'
import type { AxiomFile, AxiomListener, Expression } from './expression'

/** OWL 2's own XML syntax, read as the RDF statements that it stands for. Positions need the `text`. */
export function owlXmlHandler(
  root: Tag,
  listener: AxiomListener,
  text = '',
): XmlHandler & Omit<AxiomFile, 'headerEnd'> {
  const triples = new AxiomTriples(listener)
  const prefixes = new Map<string, string>()
  const ontology = triples.ontology(attribute(root, 'ontologyIRI'), attribute(root, 'versionIRI'))
  const base = attribute(root, 'xml:base') ?? attribute(root, 'ontologyIRI') ?? defaultMetadata.baseIri

  // The OWL API shortens an IRI by cutting the base off, and so joins the two again without resolving them.
  const full = (iri: string): string => (/^[a-z][a-z0-9+.-]*:/i.test(iri) ? iri : base + iri)
  const expanded = (short: string): string => {
    const colon = short.indexOf(':')
    const prefix = short.slice(0, Math.max(colon, 0))
    const namespace = prefixes.get(prefix) ?? new Map(Object.entries(namespaces)).get(prefix)
    if (namespace === undefined) throw new Error(`the prefix of ${short} is not declared.`)
    return namespace + short.slice(colon + 1)
  }
  const termOf = (element: XmlElement): Value | undefined => {
    const { name, text } = element
    if (name === 'AnonymousIndividual')
      return { value: `_:${attribute(element, 'nodeID')?.replace(/^_:/, '')}` }
    if (name === 'Literal') {
      const datatype = abbreviate(attribute(element, 'datatypeIRI') ?? '')
      const language = attribute(element, 'xml:lang')?.toLowerCase() ?? ''
      return {
        value: text,
        language,
        datatype: language || /^(|rdf:PlainLiteral)$/.test(datatype) ? undefined : datatype,
      }
    }
    const short = name === 'AbbreviatedIRI' ? text.trim() : attribute(element, 'abbreviatedIRI')
    const iri = name === 'IRI' ? text.trim() : attribute(element, 'IRI')
    return short !== undefined
      ? { value: expanded(short) }
      : iri === undefined
        ? undefined
        : { value: full(iri) }
  }
  /** Attributes and wrappers become the operands that the functional syntax has in their place. */
  const expressionsOf = (element: XmlElement, within?: string): Expression[] => {
    const { name, openEnd, end } = element
    const start = text.lastIndexOf('<', openEnd - 1)
    const leaf = (term: Value): Expression => ({ name: '', operands: [], term, start, end })
    const term = termOf(element)
    if (term) return [within === 'Declaration' ? { name, operands: [leaf(term)], start, end } : leaf(term)]
    const operands = element.children.flatMap((child) => expressionsOf(child, name))
    const cardinality = attribute(element, 'cardinality')
    if (cardinality)
      operands.unshift(leaf({ value: cardinality, language: '', datatype: 'xsd:nonNegativeInteger' }))
    if (name === 'Import') operands.push(leaf({ value: element.text.trim() }))
    if (name === 'FacetRestriction') return [leaf({ value: attribute(element, 'facet') ?? '' }), ...operands]
    return [{ name, operands, start, end }]
  }
  const readAxiom = (axiom: XmlElement): void => {
    if (axiom.name === 'Prefix') prefixes.set(attribute(axiom, 'name') ?? '', attribute(axiom, 'IRI') ?? '')
    else triples.read(expressionsOf(axiom)[0], ontology)
  }
  return { ...eachRecord(readAxiom), prefixes, ontology }
}
