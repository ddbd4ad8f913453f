import { compareText } from '../../order'
import { firstOf } from '../../wording'
import { flag, statementOf } from '../export/annotations'
import { localName } from '../iri'
import { replacements } from '../rdf/properties'
import { isTrue } from '../rdf/read-annotations'
import { isBlank, isText, type Triple, type Value } from '../rdf/triple'
import { expand, namespaces, termReplacedBy } from '../vocabulary'
import { commonest, isUsual, sampleOf } from './layout'
import type { Plan } from './plan'
import { linksAbove, removeLink, removeTop } from './plan-links'
import { statedTexts } from './plan-texts'

const logical = ['rdfs:subClassOf', 'owl:equivalentClass', 'owl:disjointWith']

function isDeprecation({ property, value }: Triple): boolean {
  return (
    (property === 'owl:deprecated' && isTrue(value)) ||
    (property === 'rdf:type' && value === expand('owl:DeprecatedClass'))
  )
}

/** Takes a concept out of the hierarchy, and marks it as the file marks its other deprecated concepts. */
export function deprecate(plan: Plan, node: string): void {
  const { graph, patch, habits } = plan
  const precedents = habits.once('deprecated', () => sampleOf(graph.triples.filter(isDeprecation)))
  const isOfEarlier = (holds: (node: string) => unknown): boolean =>
    isUsual(precedents, ({ subject }) => holds(subject))
  if (!graph.about(node).some(isDeprecation))
    patch.add(node, { ...(precedents[0] ?? statementOf(['owl:deprecated', flag(true)])), annotations: [] })
  for (const triple of graph.about(node)) {
    if (
      triple.property.startsWith('espalier:') ||
      (triple.property === 'owl:deprecated' && !isDeprecation(triple))
    )
      patch.remove(triple)
  }
  for (const link of linksAbove(plan, node)) removeLink(plan, link)
  removeTop(plan, node)
  for (const property of logical) {
    const isDropped =
      habits.dialect === 'obo' ||
      habits.once(`dropped ${property}`, () =>
        isOfEarlier((earlier) => graph.about(earlier, property).length === 0),
      )
    if (isDropped) for (const triple of graph.about(node, property)) patch.remove(triple)
  }
  for (const role of ['label', 'definition']) {
    const prefix = habits.once(`prefix of ${role}`, () => {
      const texts = precedents.flatMap(({ subject }) =>
        statedTexts(plan, subject).filter((text) => text.role === role),
      )
      return commonest(texts.map(({ value }) => obsoletePrefix.exec(value)?.[0]))
    })
    for (const { words, value } of statedTexts(plan, node).filter((text) => text.role === role)) {
      if (prefix && !obsoletePrefix.test(value)) patch.replace(words, { ...words, value: prefix + value })
    }
  }
}

const obsoletePrefix = /^\W?(obsolete|deprecated)[^\p{L}\p{N}]{1,3}/iu

export function undeprecate({ graph, patch }: Plan, node: string): void {
  for (const triple of graph.about(node)) {
    if (triple.property === 'rdf:type' && isDeprecation(triple))
      patch.add(node, { property: 'rdf:type', value: expand('owl:Class') })
    if (isDeprecation(triple) || replacements.includes(triple.property)) patch.remove(triple)
  }
}

export function setReplacement({ graph, patch, habits }: Plan, node: string, replacement: string): void {
  const usual = habits.once('replacement', () => {
    const stated = graph.triples.filter(({ property }) => replacements.includes(property))
    const property =
      commonest(stated.map((triple) => triple.property)) ??
      (habits.dialect === 'skos' ? 'dcterms:isReplacedBy' : termReplacedBy)
    return { property, text: isUsual(stated, isText) ? stated.find(isText) : undefined }
  })
  // Ontologies that came from OBO give the ID as a text.
  const id = replacement.startsWith(namespaces.obo) ? localName(replacement).replace('_', ':') : replacement
  const value: Value = usual.text ? { ...usual.text, value: id } : { value: replacement }
  const [stated] = graph.about(node).filter(({ property }) => replacements.includes(property))
  if (stated) patch.replace(stated, value)
  else patch.add(node, { ...value, property: usual.property, annotations: [] })
}

/** What will still refer to a concept, by relation: "hasPart of A, B". Disjointness does no harm, so it comes last. */
export function referencesTo({ graph, patch, labelOf }: Plan, node: string): string[] {
  const references = new Map<string, Set<string>>()
  const uses = new Set(graph.referring(node))
  for (const use of uses) {
    if (patch.removed.has(use) || patch.replaced.has(use) || use.subject === node) continue
    if (graph.value(use.subject, 'owl:annotatedSource') && use.property.startsWith('owl:annotated')) continue
    const owners = isBlank(use.subject) ? graph.referring(use.subject) : []
    for (const owner of owners) uses.add(owner)
    if (owners.length > 0) continue
    const relation = (isBlank(use.value) && graph.value(use.value, 'owl:onProperty')) || use.property
    const name = localName(relation).replace(/^\w+:/, '')
    const user = isBlank(use.subject) ? 'an axiom' : labelOf(use.subject)
    references.set(name, (references.get(name) ?? new Set<string>()).add(user))
  }
  const isHarmless = (name: string): boolean => /^(disjointWith|members)$/.test(name)
  return [...references]
    .sort(
      ([a, first], [b, second]) =>
        Number(isHarmless(a)) - Number(isHarmless(b)) || second.size - first.size || compareText(a, b),
    )
    .map(([name, users]) => `${name} of ${firstOf([...users].sort(), isHarmless(name) ? 2 : 6, ', ')}`)
}
