import {
  conceptAnnotations,
  fingerprint,
  headerAnnotations,
  linkAnnotations,
  retiredAnnotations,
  versionIri,
} from '../export/annotations'
import type { Publication } from '../export/publication'
import { taxonomyIri } from '../iri'
import { expand, partOf, termReplacedBy, type Curie } from '../vocabulary'
import { axiom, type Description } from './description'

/** OWL 2 DL. Each class is followed by the annotations of its links, so that a move changes one place. */
export function describeOwl(publication: Publication, topicsAsSubclasses = false): Description[] {
  const classes: Description[] = []
  const restrictions = new Set<string>()
  for (const concept of publication.concepts) {
    const node = publication.iri(concept.id)
    const properties = conceptAnnotations(publication, concept, 'rdfs:label')
    classes.push({ node, type: 'owl:Class', properties })
    for (const link of publication.parentLinks(concept.id)) {
      let target = { node: publication.iri(link.parent) }
      if (link.relation === 'part') {
        const name = fingerprint(`${node} ${target.node}`, (taken) => restrictions.has(taken))
        restrictions.add(name)
        classes.push({
          node: `_:${name}`,
          type: 'owl:Restriction',
          properties: [
            ['owl:onProperty', { node: expand(partOf) }],
            ['owl:someValuesFrom', target],
          ],
        })
        target = { node: `_:${name}` }
      }
      const isTopic = link.relation === 'topic'
      const property = isTopic && !topicsAsSubclasses ? 'skos:broader' : 'rdfs:subClassOf'
      const marks = linkAnnotations(link)
      if (isTopic && topicsAsSubclasses) marks.push(['espalier:relation', { text: 'topic' }])
      properties.push([property, target])
      classes.push(axiom(node, expand(property), target, marks))
    }
  }
  for (const concept of publication.retired) {
    const properties = retiredAnnotations(publication, concept, 'rdfs:label', termReplacedBy)
    classes.push({ node: publication.iri(concept.id), type: 'owl:Class', properties })
  }
  const ontology: Description = {
    node: taxonomyIri(publication.metadata),
    type: 'owl:Ontology',
    properties: [
      ['owl:versionIRI', { node: versionIri(publication, classes) }],
      ...headerAnnotations(publication),
    ],
  }
  const partOfProperty: Description = {
    node: expand(partOf),
    type: 'owl:ObjectProperty',
    properties: [['rdfs:label', { text: 'part of', language: 'en' }]],
  }
  return [
    ontology,
    ...annotationProperties([ontology, ...classes]),
    ...(restrictions.size > 0 ? [partOfProperty] : []),
    ...classes,
  ]
}

function annotationProperties(descriptions: Description[]): Description[] {
  const used = new Set<Curie>()
  for (const { properties } of descriptions) for (const [property] of properties) used.add(property)
  return [...used]
    .filter((property) => !/^(owl|rdfs):/.test(property))
    .sort()
    .map((property) => ({ node: expand(property), type: 'owl:AnnotationProperty', properties: [] }))
}
