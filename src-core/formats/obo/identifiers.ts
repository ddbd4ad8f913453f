import { oboIri } from '../iri'
import { namespaces } from '../vocabulary'

/** Prefixes that files use without declaring them. */
const wellKnown = ['dc', 'dcterms', 'espalier', 'oboInOwl', 'owl', 'rdf', 'rdfs', 'skos', 'xsd'] as const

/** Between the IDs of an OBO file and IRIs. */
export class Identifiers {
  ontology = 'ontology'
  readonly idSpaces = new Map<string, string>()
  /** A relation's short name, such as `part_of`, stands for the IRI of its cross-reference. */
  readonly shorthands = new Map<string, string>()
  /** The well-known prefixes that `idOf` has used, and that the file does not declare. */
  readonly undeclared = new Map<string, string>()

  iriOf(id: string): string {
    const colon = id.indexOf(':')
    if (colon < 0) return this.shorthands.get(id) ?? `${namespaces.obo}${this.ontology}#${id}`
    const prefix = id.slice(0, colon)
    const known = wellKnown.find((each) => each === prefix)
    const idSpace = this.idSpaces.get(prefix) ?? (known && namespaces[known])
    return idSpace ? idSpace + id.slice(colon + 1) : oboIri(id)
  }

  idOf(iri: string): string {
    for (const [id, own] of this.shorthands) if (own === iri) return id
    const usual = wellKnown.map((prefix) => [prefix, namespaces[prefix]])
    const [prefix, idSpace] =
      [...this.idSpaces, ...usual].find(([, own]) => iri.length > own.length && iri.startsWith(own)) ?? []
    if (prefix && !this.idSpaces.has(prefix) && !/^(xsd|owl|rdfs?)$/.test(prefix))
      this.undeclared.set(prefix, idSpace!)
    if (prefix) return `${prefix}:${iri.slice(idSpace!.length)}`
    const name = iri.slice(namespaces.obo.length)
    const forms = [
      name.slice(this.ontology.length + 1),
      name.replace(/_(?=\d+$)/, ':'),
      name.replace('_', ':'),
    ]
    return forms.find((id) => id && this.iriOf(id) === iri) ?? iri
  }
}
