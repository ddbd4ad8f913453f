import type { PeekedSource } from '../../io/bytes'
import type { Outline } from '../import/outline'
import { meshReader } from '../mesh'
import { owlXmlReader } from '../owl-xml'
import { rdfXmlReader } from '../rdf/read-rdf-xml'
import { namespaces } from '../vocabulary'
import { parseXml, type Tag, type XmlReader } from './parse-xml'

export function readXml(source: PeekedSource): Promise<Outline> {
  return parseXml(source, readerFor)
}

function readerFor(root: Tag): XmlReader {
  if (root.local === 'DescriptorRecordSet') return meshReader(root)
  const attributes = Object.values(root.attributes)
  if (root.local === 'Ontology' && !attributes.some(({ uri }) => uri === namespaces.rdf))
    return owlXmlReader(root)
  if (root.uri === namespaces.rdf || attributes.some(({ uri }) => uri === namespaces.rdf))
    return rdfXmlReader(root)
  throw new Error(`this XML holds <${root.name}>, not RDF/XML, OWL/XML or MeSH descriptors.`)
}
