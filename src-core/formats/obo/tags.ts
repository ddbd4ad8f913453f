/** In the order that the format prescribes for a term. */
export const tagOrder = [
  ...['id', 'is_anonymous', 'name', 'namespace', 'alt_id', 'def', 'comment', 'subset', 'synonym', 'xref'],
  ...['builtin', 'property_value', 'is_a', 'intersection_of', 'union_of', 'equivalent_to', 'disjoint_from'],
  ...['relationship', 'created_by', 'creation_date', 'is_obsolete', 'replaced_by', 'consider'],
]

/** The tags whose value is a text without quotes. */
export const textTags = new Map([
  ['name', 'rdfs:label'],
  ['comment', 'rdfs:comment'],
  ['namespace', 'oboInOwl:hasOBONamespace'],
  ['alt_id', 'oboInOwl:hasAlternativeId'],
  ['created_by', 'oboInOwl:created_by'],
  ['creation_date', 'oboInOwl:creation_date'],
  ['consider', 'oboInOwl:consider'],
])

/** The tags of a term whose value is an ID. */
export const idTags = new Map([
  ['is_a', 'rdfs:subClassOf'],
  ['subset', 'oboInOwl:inSubset'],
  ['equivalent_to', 'owl:equivalentClass'],
  ['disjoint_from', 'owl:disjointWith'],
  ['replaced_by', 'obo:IAO_0100001'],
])

export const relationIdTags = new Map([
  ['is_a', 'rdfs:subPropertyOf'],
  ['equivalent_to', 'owl:equivalentProperty'],
  ['disjoint_from', 'owl:propertyDisjointWith'],
  ['inverse_of', 'owl:inverseOf'],
  ['domain', 'rdfs:domain'],
  ['range', 'rdfs:range'],
])

export const relationTypes = new Map([
  ['is_transitive', 'owl:TransitiveProperty'],
  ['is_symmetric', 'owl:SymmetricProperty'],
  ['is_asymmetric', 'owl:AsymmetricProperty'],
  ['is_reflexive', 'owl:ReflexiveProperty'],
  ['is_functional', 'owl:FunctionalProperty'],
  ['is_inverse_functional', 'owl:InverseFunctionalProperty'],
])

export const synonymProperties = new Map([
  ['EXACT', 'oboInOwl:hasExactSynonym'],
  ['BROAD', 'oboInOwl:hasBroadSynonym'],
  ['NARROW', 'oboInOwl:hasNarrowSynonym'],
  ['RELATED', 'oboInOwl:hasRelatedSynonym'],
])

export function tagFor(tags: Map<string, string>, property: string): string | undefined {
  for (const [tag, own] of tags) if (own === property) return tag
}
