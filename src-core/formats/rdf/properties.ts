import type { Mapping, SynonymScope } from '../../taxonomy/model'
import type { TextRole } from '../import/outline'
import { termReplacedBy, type Curie } from '../vocabulary'

/** Within a role, earlier properties are preferred. A concept's `skos:prefLabel` comes before them all. */
const textProperties: Record<TextRole, string[]> = {
  label: ['rdfs:label', 'skos:prefLabel', 'skosxl:prefLabel', 'obo:IAO_0000111', 'dcterms:title', 'dc:title'],
  synonym: [
    'skos:altLabel',
    'skosxl:altLabel',
    'skos:hiddenLabel',
    'skosxl:hiddenLabel',
    'obo:IAO_0000118',
    'oboInOwl:hasSynonym',
    'oboInOwl:hasExactSynonym',
    'oboInOwl:hasNarrowSynonym',
    'oboInOwl:hasBroadSynonym',
    'oboInOwl:hasRelatedSynonym',
  ],
  definition: [
    'skos:definition',
    'obo:IAO_0000115',
    'oboInOwl:hasDefinition',
    'dcterms:description',
    'dc:description',
  ],
  note: ['skos:note', 'skos:scopeNote', 'rdfs:comment'],
}

export const scopeProperties: Record<SynonymScope, Curie> = {
  broad: 'oboInOwl:hasBroadSynonym',
  narrow: 'oboInOwl:hasNarrowSynonym',
  related: 'oboInOwl:hasRelatedSynonym',
  hidden: 'skos:hiddenLabel',
}

const scopes = Object.keys(scopeProperties) as SynonymScope[]

export const textRoles = new Map(
  Object.entries(textProperties).flatMap(([role, properties]) =>
    properties.map((property, index) => {
      const scope = scopes.find((each) => scopeProperties[each] === property.replace('skosxl', 'skos'))
      return [property, { role: role as TextRole, rank: index + 1, scope }] as const
    }),
  ),
)

export function mappingProperty(relation: Mapping['relation']): Curie {
  return `skos:${relation}Match`
}

export const mappingRelations = new Map<string, Mapping['relation']>(
  (['exact', 'close', 'broad', 'narrow', 'related'] as const).map((relation) => [
    mappingProperty(relation),
    relation,
  ]),
)

/** The properties that link SKOS concepts: whether the subject is the child, and whether it is a part. */
export const skosLinks = new Map([
  ['skos:broader', { upward: true, part: false }],
  ['skos:narrower', { upward: false, part: false }],
  ['isothes:broaderGeneric', { upward: true, part: false }],
  ['isothes:narrowerGeneric', { upward: false, part: false }],
  ['isothes:broaderPartitive', { upward: true, part: true }],
  ['isothes:narrowerPartitive', { upward: false, part: true }],
])

export const replacements = [termReplacedBy, 'dcterms:isReplacedBy']
export const licences = ['dcterms:license', 'http://creativecommons.org/ns#license']

/** Where a text is a node of its own, as in SKOS-XL, these hold its words. */
export const textHolders = ['skosxl:literalForm', 'rdf:value', 'rdfs:label']

const understood = new Set([
  ...textRoles.keys(),
  ...skosLinks.keys(),
  ...mappingRelations.keys(),
  ...replacements,
  ...licences,
  ...textHolders,
  ...['rdf:type', 'rdfs:subClassOf', 'owl:onProperty', 'owl:someValuesFrom', 'owl:deprecated', 'owl:imports'],
  ...['owl:annotatedSource', 'owl:annotatedProperty', 'owl:annotatedTarget'],
  ...['owl:equivalentClass', 'owl:intersectionOf', 'rdf:first', 'rdf:rest'],
  ...['skos:notation', 'skos:related', 'skos:inScheme', 'skos:topConceptOf', 'skos:hasTopConcept'],
  ...['dcterms:language', 'vann:preferredNamespaceUri'],
])

export function isUnderstood(property: string): boolean {
  return understood.has(property) || property.startsWith('espalier:')
}
