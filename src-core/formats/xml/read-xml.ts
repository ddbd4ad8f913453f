import type { PeekedSource } from '../../io/bytes'
import type { Outline } from '../import/outline'
import { meshReader } from '../mesh'
import { owlXmlHandler } from '../owl/read-owl-xml'
import { interpret } from '../rdf/interpret'
import { rdfXmlHandler } from '../rdf/read-rdf-xml'
import { Statements } from '../rdf/statements'
import { namespaces } from '../vocabulary'
import { parseXml, type Tag, type XmlReader } from './parse-xml'
import { outlinerReader } from './read-outliner'

export function readXml(source: PeekedSource): Promise<Outline> {
  return parseXml(source, readerFor)
}

function readerFor(root: Tag): XmlReader {
  if (root.local === 'DescriptorRecordSet') return meshReader(root)
  if (root.local === 'opml' || root.local === 'map') return outlinerReader()
  const statements = new Statements()
  const usesRdf = Object.values(root.attributes).some(({ uri }) => uri === namespaces.rdf)
  if (root.local === 'Ontology' && !usesRdf) {
    const handler = owlXmlHandler(root, {
      onTriple: statements.add,
      onOther: (name) => statements.notes.skip(name),
    })
    return { ...handler, outline: () => interpret(statements, 'owl-xml') }
  }
  if (root.uri === namespaces.rdf || usesRdf)
    return Object.assign(rdfXmlHandler(root, statements.add), {
      outline: () => interpret(statements, 'rdf-xml'),
    })
  throw new Error(
    `this XML holds <${root.name}>, not RDF/XML, OWL/XML, MeSH descriptors, OPML or a mind map.`,
  )
}
