import { groupBy } from '../../order'
import { writtenLanguage } from '../metadata'
import { blankLabel, nested, type Node, type Property } from './nodes'
import { Spelling } from './spelling'
import { fullIri, hasBlankValue, isBlank, isText, type Triple } from './triple'

/** A flat `@graph`, with a context of prefixes alone. */
export function writeJsonLd(triples: Triple[], prefixes: Map<string, string>): string {
  const usable = [...prefixes].filter(([prefix, iri]) => prefix && /[/#]$/.test(iri))
  const spelling = new Spelling((iri) => iri).offer(usable)
  const name = (node: string): string => (isBlank(node) ? `_:${blankLabel(node)}` : spelling.of(node))
  const valueOf = ({ triple, node, list }: Property): unknown => {
    const { value, language, datatype } = triple
    if (list) return { '@list': list.map(valueOf) }
    if (node) return objectOf(node)
    if (!isText(triple)) return { '@id': name(value) }
    if (language) return { '@value': value, '@language': writtenLanguage(language) }
    return datatype ? { '@value': value, '@type': name(fullIri(datatype)) } : value
  }
  const keyOf = ({ triple }: Property): string =>
    triple.property === 'rdf:type' && !isText(triple) && !hasBlankValue(triple)
      ? '@type'
      : name(fullIri(triple.property))
  const objectOf = ({ subject, isAnonymous, properties }: Node): object => {
    const entries = [...groupBy(properties, keyOf)].map(([key, group]) => {
      const values = group.map((each) => (key === '@type' ? name(each.triple.value) : valueOf(each)))
      return [key, values.length === 1 ? values[0] : values]
    })
    return { ...(!isAnonymous && { '@id': name(subject) }), ...Object.fromEntries(entries) }
  }
  const nodes = [...groupBy(triples, ({ graph = '' }) => graph)].flatMap(([graph, own]) => {
    const objects = nested(own).map(objectOf)
    return graph ? [{ '@id': name(graph), '@graph': objects }] : objects
  })
  return `${JSON.stringify({ '@context': Object.fromEntries(usable), '@graph': nodes }, null, 2)}\n`
}
