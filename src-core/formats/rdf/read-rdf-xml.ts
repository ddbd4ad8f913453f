import type { Quad } from 'n3'
import { RdfXmlParser } from 'rdfxml-streaming-parser'
import { defaultMetadata } from '../../taxonomy/defaults'
import { namespaces } from '../vocabulary'
import type { Tag, XmlHandler } from '../xml/parse-xml'
import { termFactory, tripleMaker } from './terms'
import type { Triple } from './triple'

/**
 * The library's RDF grammar on our XML parser. Its own sets no limit on entities, expands no nested ones, and
 * takes a file that is cut short for a whole one.
 */
class RdfXmlGrammar extends RdfXmlParser implements XmlHandler {
  private readonly tripleOf = tripleMaker()

  constructor(private readonly onTriple: (triple: Triple) => void) {
    super({
      baseIRI: defaultMetadata.baseIri,
      validateUri: false,
      allowDuplicateRdfIds: true,
      dataFactory: termFactory(),
    })
  }

  open(tag: Tag): void {
    this.onTag(tag)
  }

  text(text: string): void {
    this.onText(text)
  }

  close(): void {
    this.onCloseTag()
  }

  override push(quad: Quad): boolean {
    this.onTriple(this.tripleOf(quad))
    return true
  }

  /** Protégé reads IDs that begin with a digit, so files have them. */
  override validateNcname(): void {}
}

export function rdfXmlHandler(root: Tag, onTriple: (triple: Triple) => void): XmlHandler {
  const grammar = new RdfXmlGrammar(onTriple)
  // RDF/XML may leave out <rdf:RDF> around a single node, which the library reads only inside one.
  if (root.local !== 'RDF') grammar.open({ ...root, uri: namespaces.rdf, local: 'RDF', attributes: {} })
  return grammar
}
