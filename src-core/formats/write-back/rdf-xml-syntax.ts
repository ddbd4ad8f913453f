import { rdfXmlHandler } from '../rdf/read-rdf-xml'
import type { Spelling } from '../rdf/spelling'
import { fullIri, isBlank, isText, type Triple } from '../rdf/triple'
import { xmlSpelling } from '../rdf/write-rdf-xml'
import { parseXmlText, type Tag } from '../xml/parse-xml'
import type { Span } from './splices'

export interface Element extends Span {
  iri: string
  /** Where its start tag ends. */
  openEnd: number
  parent?: Element
  children: Element[]
  /** In lower case, and perhaps inherited. */
  language: string
  /** The node that it describes, if it describes one. */
  subject?: string
  /** What its tag and attributes say of that node. */
  triples?: Triple[]
  /** What it says as a property element. */
  triple?: Triple
}

/** A triple is a property element, the tag or an attribute of a node, or a member of a collection. */
export interface XmlPlace {
  as: 'property' | 'tag' | 'attribute' | 'member'
  element: Element
  attribute?: string
}

export interface RdfXmlSyntax {
  triples: Triple[]
  root: Element
  places: Map<Triple, XmlPlace>
  prefixes: Map<string, string>
  spelling: Spelling
}

/** Notes which element the parser was at when it gave each triple. */
export function rdfXmlSyntax(text: string, file: string): RdfXmlSyntax {
  const triples: Triple[] = []
  const places = new Map<Triple, XmlPlace>()
  const spelling = xmlSpelling()
  let root!: Element
  let prefixes!: Map<string, string>
  let current: Element | undefined
  let tag: Tag

  const learn = (iri: string, element: Element, attribute: string): void => {
    if (isBlank(iri) || spelling.knows(iri)) return
    const span = attributeSpan(text, element, `[^\\s=]*:${attribute}`)?.value
    if (span) spelling.learn(iri, text.slice(span.start, span.end))
  }
  const describes = (element: Element, subject: string): void => {
    if (element.subject) return
    element.subject = subject
    learn(subject, element, 'about')
  }
  const placeOf = (triple: Triple, element: Element): XmlPlace | undefined => {
    const property = fullIri(triple.property)
    if (triple.property === 'rdf:type' && triple.value === element.iri) return { as: 'tag', element }
    if (property === element.iri && !element.triple) return { as: 'property', element }
    if (property === element.parent?.iri && !element.parent.triple) {
      describes(element, triple.value)
      return { as: 'property', element: element.parent }
    }
    if (triple.property === 'rdf:first') return { as: 'member', element }
    const attribute = Object.values(tag.attributes).find(({ uri, local }) => uri + local === property)
    return attribute && { as: 'attribute', element, attribute: attribute.name }
  }
  const onTriple = (triple: Triple): void => {
    triples.push(triple)
    const place = placeOf(triple, current!)
    if (!place) return
    places.set(triple, place)
    const { as, element } = place
    if (as === 'member') describes(element, triple.value)
    else if (as === 'property') {
      element.triple = triple
      if (element.parent) describes(element.parent, triple.subject)
      if (triple.datatype) learn(fullIri(triple.datatype), element, 'datatype')
      else if (!isText(triple)) learn(triple.value, element, 'resource')
    } else {
      describes(element, triple.subject)
      ;(element.triples ??= []).push(triple)
    }
  }
  parseXmlText(text, file, (rootTag) => {
    const grammar = rdfXmlHandler(rootTag, onTriple)
    prefixes = new Map(Object.entries(rootTag.ns))
    return {
      open(opened, openEnd) {
        tag = opened
        const language = tag.attributes['xml:lang']?.value.toLowerCase() ?? current?.language ?? ''
        const start = text.lastIndexOf('<', openEnd - 1)
        const element = {
          iri: tag.uri + tag.local,
          start,
          openEnd,
          end: openEnd,
          parent: current,
          children: [],
          language,
        }
        current?.children.push(element)
        current = element
        root ??= element
        grammar.open(tag, openEnd)
      },
      text: (content) => grammar.text(content),
      close(closed, end) {
        tag = closed
        grammar.close(closed, end)
        current!.end = end
        current = current!.parent
      },
    }
  })
  return { triples, root, places, prefixes, spelling }
}

/** Of the attribute whose name fits a pattern: all of it with the space before it, and its value. */
export function attributeSpan(
  text: string,
  { start, openEnd }: Element,
  name: string,
): Record<'whole' | 'value', Span> | undefined {
  const pattern = new RegExp(`^${name}$`)
  for (const match of text.slice(start, openEnd).matchAll(/\s+([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/g)) {
    if (!pattern.test(match[1])) continue
    const end = start + match.index + match[0].length
    return {
      whole: { start: start + match.index, end },
      value: { start: end - match[2].length + 1, end: end - 1 },
    }
  }
}
