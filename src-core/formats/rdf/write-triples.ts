import type { SourceSyntax } from '../catalogue'
import type { Notes } from '../notes'
import type { Triple } from './triple'

export interface Writing {
  prefixes: Map<string, string>
  /** The one that a format without languages keeps. */
  language: string
  notes: Notes
}

/** A whole file in our own layout. Annotations must be triples of their own already. */
export async function writeTriples(
  triples: Triple[],
  syntax: SourceSyntax,
  { prefixes, language, notes }: Writing,
): Promise<string> {
  if (syntax === 'obo') return (await import('../obo/write-obo')).writeObo(triples, language, notes)
  if (syntax === 'json-ld') return (await import('./write-json-ld')).writeJsonLd(triples, prefixes)
  notes.skip('name of a graph', new Set(triples.flatMap(({ graph }) => graph ?? [])).size)
  if (syntax === 'turtle') return (await import('./write-turtle')).writeTurtle(triples, prefixes)
  return (await import('./write-rdf-xml')).writeRdfXml(triples, prefixes, notes)
}
