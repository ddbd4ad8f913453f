import { DataFactory, Writer, type BlankNode, type NamedNode, type Quad_Object } from 'n3'
import type { Annotation } from '../export/annotations'
import { expand, namespaces } from '../vocabulary'
import { writtenPrefixes, type Description } from './description'

const { blankNode, literal, namedNode } = DataFactory

export function writeTurtle(descriptions: Description[]): string {
  const prefixes = Object.fromEntries(writtenPrefixes.map((prefix) => [prefix, namespaces[prefix]]))
  // The writer's own buffer is one growing string of millions of pieces, which the garbage collector must walk.
  const pieces: string[] = []
  const blocks: string[] = []
  const writer = new Writer({ write: (piece: string) => pieces.push(piece) }, { prefixes, end: false })
  const rdfType = namedNode(expand('rdf:type'))
  for (const { node, type, properties } of descriptions) {
    const subject = node ? nodeTerm(node) : writer.blank([])
    writer.addQuad(subject, rdfType, namedNode(expand(type)))
    for (const [property, value] of properties)
      writer.addQuad(subject, namedNode(expand(property)), term(value))
    blocks.push(pieces.splice(0).join(''))
  }
  writer.end()
  return blocks.join('') + pieces.join('')
}

function nodeTerm(node: string): BlankNode | NamedNode {
  return node.startsWith('_:') ? blankNode(node.slice(2)) : namedNode(node)
}

function term(value: Annotation[1]): Quad_Object {
  if ('node' in value) return nodeTerm(value.node)
  return literal(value.text, value.datatype ? namedNode(expand(value.datatype)) : value.language)
}
