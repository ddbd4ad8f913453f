import type { Quad } from 'n3'
import { RdfXmlParser } from 'rdfxml-streaming-parser'
import { defaultMetadata } from '../../taxonomy/defaults'
import type { Outline } from '../import/outline'
import { namespaces } from '../vocabulary'
import type { Tag, XmlReader } from '../xml/parse-xml'
import { interpret } from './interpret'
import { Statements } from './statements'

/**
 * The library's RDF grammar on our XML parser. Its own sets no limit on entities, expands no nested ones, and
 * takes a file that is cut short for a whole one.
 */
class RdfXmlReader extends RdfXmlParser implements XmlReader {
  private readonly statements = new Statements()

  open(tag: Tag): void {
    this.onTag(tag)
  }

  text(text: string): void {
    this.onText(text)
  }

  close(): void {
    this.onCloseTag()
  }

  override push({ subject, predicate, object }: Quad): boolean {
    this.statements.addTriple(subject, predicate, object)
    return true
  }

  /** Protégé reads IDs that begin with a digit, so files have them. */
  override validateNcname(): void {}

  outline(): Outline {
    return interpret(this.statements)
  }
}

export function rdfXmlReader(root: Tag): XmlReader {
  const reader = new RdfXmlReader({
    baseIRI: defaultMetadata.baseIri,
    validateUri: false,
    allowDuplicateRdfIds: true,
  })
  // RDF/XML may leave out <rdf:RDF> around a single node, which the library reads only inside one.
  if (root.local !== 'RDF') reader.open({ ...root, uri: namespaces.rdf, local: 'RDF', attributes: {} })
  return reader
}
