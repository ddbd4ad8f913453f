import { noLanguage, type Concept, type Metadata } from '../../taxonomy/model'
import { flag, statementOf, type Annotation } from '../export/annotations'
import { isAbsoluteIri, localName, writableIri } from '../iri'
import { licences, mappingProperty, skosLinks, textRoles } from '../rdf/properties'
import { hasBlankValue, isText, type Statement, type Triple } from '../rdf/triple'
import { expand } from '../vocabulary'
import { commonest } from './layout'
import type { Plan } from './plan'

/** What a new concept shares with its parent. */
const memberships = ['rdf:type', 'skos:inScheme', 'rdfs:isDefinedBy', 'oboInOwl:hasOBONamespace']
const ownHistory =
  /creat|contribut|author|editor|modif|issued|date|version|source|status|related|topConcept|disjoint|subClassOf|root/i

/** Gives a new concept what all of the file's have: types, a scheme or namespace, and its ID as a text. */
export function declare({ graph, patch, habits }: Plan, node: string, parent?: string): void {
  const keyOf = ({ property, value }: Statement): string => `${property} ${value}`
  const { shared, ids } = habits.once('declaration', () => {
    const { sample } = habits
    const holders = (holds: (triple: Triple) => boolean): number =>
      sample.filter((each) => graph.about(each).some(holds)).length / sample.length
    const statements = [
      ...new Map(
        sample
          .slice(0, 20)
          .flatMap((each) => graph.about(each))
          .map((triple) => [keyOf(triple), triple]),
      ).values(),
    ]
    const isFixed = (triple: Triple): boolean =>
      !isText(triple) &&
      !hasBlankValue(triple) &&
      !skosLinks.has(triple.property) &&
      !ownHistory.test(localName(triple.property))
    const isShared = (triple: Triple): boolean =>
      memberships.includes(triple.property)
        ? holders((each) => keyOf(each) === keyOf(triple)) > 0.5
        : isFixed(triple) && sample.length >= 5 && holders((each) => keyOf(each) === keyOf(triple)) > 0.9
    const isId = (triple: Triple): boolean =>
      isText(triple) && !textRoles.has(triple.property) && idForms(triple.subject).includes(triple.value)
    const ids = [...new Map(statements.filter(isId).map((triple) => [triple.property, triple])).values()]
    return {
      shared: statements.filter(isShared),
      ids: ids.filter(
        ({ property }) =>
          !habits.labelEchoes.includes(property) &&
          property !== 'skos:notation' &&
          holders((each) => each.property === property && isId(each)) > 0.5,
      ),
    }
  })
  const inherited = memberships.slice(1).flatMap((property) => (parent ? graph.about(parent, property) : []))
  const statements = [
    ...shared.filter(({ property }) => !inherited.some((each) => each.property === property)),
    ...inherited,
  ]
  const type =
    commonest(
      habits
        .uses('rdf:type')
        .slice(0, 200)
        .map(({ value }) => value),
    ) ?? expand(habits.dialect === 'skos' ? 'skos:Concept' : 'owl:Class')
  // Where no concept is declared, declaring one would make it the only one.
  if (habits.uses('rdf:type').length > 0 && !statements.some(({ property }) => property === 'rdf:type'))
    patch.add(node, { property: 'rdf:type', value: type })
  for (const statement of statements) patch.add(node, { ...statement, annotations: [] })
  for (const id of ids)
    patch.add(node, { ...id, value: idForms(node)[idForms(id.subject).indexOf(id.value)], annotations: [] })
}

function idForms(iri: string): string[] {
  return [localName(iri), localName(iri).replace('_', ':'), iri]
}

/** All but its texts and its place. Answers what changed. */
export function planDescription(
  plan: Plan,
  node: string,
  before: Partial<Concept>,
  after: Partial<Concept>,
): string[] {
  const { graph, patch, habits, nodeOf } = plan
  const marked = habits.marksEveryLink
  const statementsOf = ({
    notation,
    mappings = [],
    related = [],
    status,
    heading,
    order,
  }: Partial<Concept>): Record<string, Statement[]> => {
    const marks: Annotation[] = []
    if (status) marks.push(['espalier:status', { text: status }])
    if (heading && (marked || status)) marks.push(['espalier:heading', flag(true)])
    if (order !== undefined && marked)
      marks.push(['espalier:order', { text: String(order), datatype: 'xsd:double' }])
    return {
      notation: notation
        ? [{ property: 'skos:notation', ...habits.text('skos:notation', notation, noLanguage) }]
        : [],
      mappings: mappings
        .filter(({ iri }) => isAbsoluteIri(writableIri(iri)))
        .map(({ relation, iri }) => ({ property: mappingProperty(relation), value: iri })),
      'related concepts': related.map((value) => ({ property: 'skos:related', value })),
      marks: marks.map(statementOf),
    }
  }
  if (after.order !== undefined && !marked && after.order !== before.order)
    plan.notes.add('Places among siblings, which this file does not state', plan.labelOf(node))
  const [old, now] = [statementsOf(before), statementsOf({ ...after, related: after.related?.map(nodeOf) })]
  const isIn = (statements: Statement[]) => (wanted: Statement) =>
    statements.some(({ property, value }) => property === wanted.property && value === wanted.value)
  return Object.keys(now).filter((field) => {
    const lost = old[field].filter((each) => !isIn(now[field])(each))
    const gained = now[field].filter((each) => !isIn(old[field])(each))
    for (const triple of lost.length > 0 ? graph.about(node).filter(isIn(lost)) : []) {
      if (field === 'notation' && gained[0]) patch.replace(triple, { ...triple, value: gained[0].value })
      else patch.remove(triple)
    }
    for (const statement of gained) if (field !== 'notation' || lost.length === 0) patch.add(node, statement)
    return lost.length + gained.length > 0
  })
}

export function planHeader(
  { graph, patch, habits, header, notes, tell }: Plan,
  before: Metadata,
  after: Metadata,
): void {
  const isTitle = ({ property }: Triple): boolean => textRoles.get(property)?.role === 'label'
  const change = (name: string, stated: Triple[], statement: Statement | undefined): void => {
    if (!header)
      return notes.add(
        'Settings left out because the file names no one ontology or scheme',
        name.toLowerCase(),
      )
    tell('Other', `${name}: ${statement?.value ?? 'none'}`)
    const alike = stated.filter((triple) => statement && isText(triple) === isText(statement))
    for (const triple of stated) {
      if (alike.includes(triple)) patch.replace(triple, { ...triple, value: statement!.value })
      else patch.remove(triple)
    }
    if (statement && alike.length === 0) patch.add(header, statement)
  }
  const about = graph.about(header ?? '')
  if (after.title !== before.title) {
    const stated = about.filter((triple) => isTitle(triple) && triple.value === before.title)
    change('Title', stated, {
      property: 'dcterms:title',
      ...habits.text('dcterms:title', after.title, after.language),
    })
  }
  const { licence } = after
  if (licence !== before.licence) {
    const stated = about.filter(
      ({ property, value }) => licences.includes(property) && value === before.licence,
    )
    change(
      'Licence',
      stated,
      licence
        ? {
            property: stated[0]?.property ?? licences[0],
            value: licence,
            language: isAbsoluteIri(licence) ? undefined : '',
          }
        : undefined,
    )
  }
}
