import type { Link } from '../../taxonomy/model'
import { flag, linkAnnotations, statementOf } from '../export/annotations'
import { skosLinks } from '../rdf/properties'
import { isMark, linksIn, type StatedLink } from '../rdf/read-links'
import type { Statement, Triple } from '../rdf/triple'
import { expand, isPartOf, partOf } from '../vocabulary'
import { commonest, isUsual, sampleOf } from './layout'
import type { Plan } from './plan'

const thing = expand('owl:Thing')

/** A concept's place. The parents of its links are nodes. */
export interface Place {
  links: Link[]
  top?: boolean
}

/** Every statement that gives a concept a parent, from below or from above. */
export function linksAbove({ graph }: Plan, child: string): StatedLink[] {
  const fromAbove = graph
    .referring(child)
    .filter(({ property }) => skosLinks.has(property) || property === 'owl:equivalentClass')
  return [...graph.about(child), ...fromAbove]
    .flatMap((triple) => linksIn(triple, graph))
    .filter((link) => link.child === child)
}

/** Changes a concept's place from the one that was read. Answers whether its parents are others now. */
export function planPlace(plan: Plan, child: string, before: Place, after: Place): boolean {
  const { graph, patch, notes, labelOf } = plan
  const formOf = (link: Link): string => (plan.habits.dialect === 'skos' ? '' : (link.relation ?? 'kind'))
  const marksKey = (link: Link): string => JSON.stringify(marksOf(plan, link))
  const twinIn = (links: Link[], link: Link): Link | undefined =>
    links.find(({ parent }) => parent === link.parent)
  const isIn = (links: Link[], link: Link): boolean => {
    const twin = twinIn(links, link)
    return !!twin && formOf(twin) === formOf(link) && marksKey(twin) === marksKey(link)
  }
  const lost = before.links.filter((link) => !isIn(after.links, link))
  const gained = after.links.filter((link) => !isIn(before.links, link))
  if (lost.length + gained.length === 0 && !before.top === !after.top) return false

  const stated = linksAbove(plan, child)
  const statementsOf = ({ parent }: Link): StatedLink[] =>
    stated.filter((link) => link.parent === parent && link.as !== 'genus')
  const left = lost.filter((link) => !twinIn(after.links, link))
  const successors = new Map<Link, Link>()
  for (const link of gained) {
    const former =
      twinIn(lost, link) ??
      left.find((old) => !successors.has(old) && formOf(old) === formOf(link)) ??
      left.find((old) => !successors.has(old))
    if (former) successors.set(former, link)
    else addLink(plan, child, link)
  }
  for (const old of lost) {
    const link = successors.get(old)
    const statements = statementsOf(old)
    const isAlike =
      link && formOf(link) === formOf(old) && marksOf(plan, link).length + marksOf(plan, old).length === 0
    if (isAlike && statements.length > 0) for (const each of statements) repoint(plan, each, link.parent)
    else {
      const annotations = statements.flatMap(({ triple, as }) =>
        as === 'intersection' ? [] : graph.annotationsOf(triple),
      )
      for (const each of statements) removeLink(plan, each)
      if (link)
        addLink(
          plan,
          child,
          link,
          annotations.filter((each) => !isMark(each)).map((each) => patch.copy(each)),
        )
    }
  }
  // A genus counts only while the class has no other parent, so one that stays must now be stated.
  for (const link of after.links)
    if (gained.length > 0 && !gained.includes(link) && statementsOf(link).length === 0)
      addLink(plan, child, link)
  for (const { parent } of left.filter((link) =>
    stated.some((each) => each.as === 'genus' && each.parent === link.parent),
  ))
    notes.add(
      'Logical definitions, left as they are, that still imply a former parent',
      `${labelOf(child)} → ${labelOf(parent)}`,
    )
  if (after.links.length > 0 ? before.links.length === 0 : before.top && !after.top) removeTop(plan, child)
  else if (after.top && !before.top) addTop(plan, child)

  const moves = left.length + gained.filter((link) => !twinIn(lost, link)).length
  for (const link of gained) {
    const old = twinIn(lost, link)
    if (old)
      plan.tell(
        'Links',
        `${labelOf(child)} → ${labelOf(link.parent)}: ${formOf(old) === formOf(link) ? link.status : formOf(link)}`,
      )
  }
  return moves > 0
}

function marksOf({ habits }: Plan, link: Link): Statement[] {
  if (link.status !== 'proposed' && !habits.marksEveryLink) return []
  const marks = linkAnnotations(link)
  if (habits.dialect === 'skos' && link.relation && link.relation !== 'kind')
    marks.push(['espalier:relation', { text: link.relation }])
  // The qualifiers of OBO are plain texts.
  return marks
    .map(statementOf)
    .map((mark) => (habits.dialect === 'obo' ? { ...mark, datatype: undefined } : mark))
}

function repoint({ graph, patch }: Plan, { triple, naming, child }: StatedLink, parent: string): void {
  if (!naming) {
    const annotations = graph.annotationsOf(triple).map((each) => patch.copy(each))
    patch.remove(triple)
    return patch.add(parent, { property: triple.property, value: child, annotations })
  }
  const twins =
    naming === triple
      ? []
      : graph.repetitions(triple).flatMap(({ value }) => graph.about(value, naming.property))
  for (const each of new Set([naming, ...twins])) patch.replace(each, { value: parent })
}

/** Any class is a thing, so that takes the place of a member whose intersection says more. */
export function removeLink({ patch }: Plan, { as, triple, naming }: StatedLink): void {
  if (as === 'intersection') patch.replace(naming!, { value: thing })
  else if (as !== 'genus') patch.remove(triple)
}

function addLink(plan: Plan, child: string, link: Link, carried: Statement[] = []): void {
  const { graph, patch, habits } = plan
  const { parent, relation = 'kind' } = link
  const annotations = [...carried, ...marksOf(plan, link)]
  if (habits.dialect === 'skos') {
    const [up, down] = [habits.uses('skos:broader').length, habits.uses('skos:narrower').length]
    const isUpward = up >= down / 2
    if (isUpward) patch.add(child, { property: 'skos:broader', value: parent, annotations })
    if (down > up / 2)
      patch.add(parent, { property: 'skos:narrower', value: child, annotations: isUpward ? [] : annotations })
    if (relation === 'part' && habits.uses('isothes:broaderPartitive').length > 0)
      patch.add(child, { property: 'isothes:broaderPartitive', value: parent })
  } else if (relation === 'part') {
    const relations = (): string[] =>
      graph.triples
        .filter(({ property, value }) => property === 'owl:onProperty' && isPartOf(value))
        .map(({ value }) => value)
    const property = habits.once(
      'part of',
      () => commonest(relations()) ?? [...graph.bySubject.keys()].find(isPartOf) ?? expand(partOf),
    )
    if (!patch.typeOf(property)) {
      patch.add(property, { property: 'rdf:type', value: expand('owl:ObjectProperty') })
      if (property === expand(partOf))
        patch.add(property, { property: 'rdfs:label', ...habits.text('rdfs:label', 'part of', 'en') })
    }
    const value = patch.addBlank([
      { property: 'rdf:type', value: expand('owl:Restriction') },
      { property: 'owl:onProperty', value: property },
      { property: 'owl:someValuesFrom', value: parent },
    ])
    patch.add(child, { property: 'rdfs:subClassOf', value, annotations })
  } else
    patch.add(child, {
      property: relation === 'topic' ? 'skos:broader' : 'rdfs:subClassOf',
      value: parent,
      annotations,
    })
}

export function removeTop({ graph, patch }: Plan, node: string): void {
  const isTopMark = ({ property, value }: Triple): boolean =>
    /^(skos:(topConceptOf|hasTopConcept)|espalier:top)$/.test(property) ||
    (property === 'rdfs:subClassOf' && value === thing)
  for (const triple of [...graph.about(node), ...graph.referring(node)])
    if (isTopMark(triple)) patch.remove(triple)
}

function addTop(plan: Plan, node: string): void {
  const { graph, patch, habits, header } = plan
  for (const mark of graph.about(node, 'espalier:top')) patch.remove(mark)
  if (habits.marksEveryLink) patch.add(node, statementOf(['espalier:top', flag(true)]))
  if (habits.dialect !== 'skos') {
    const roots = habits.once('roots', () =>
      sampleOf(
        habits.concepts.filter((each) => linksAbove(plan, each).every(({ parent }) => parent === thing)),
      ),
    )
    if (isUsual(roots, (root) => linksAbove(plan, root).length > 0))
      patch.add(node, { property: 'rdfs:subClassOf', value: thing })
    return
  }
  const upward = habits.uses('skos:topConceptOf')
  const downward = habits.once('tops', () =>
    graph.triples.filter(({ property }) => property === 'skos:hasTopConcept'),
  )
  const scheme =
    graph.value(node, 'skos:inScheme') ??
    commonest([...upward.map(({ value }) => value), ...downward.map(({ subject }) => subject)]) ??
    header
  if (scheme && upward.length > 0) patch.add(node, { property: 'skos:topConceptOf', value: scheme })
  if (scheme && downward.length > 0) patch.add(scheme, { property: 'skos:hasTopConcept', value: node })
}

/** Some thesauri also list every ancestor and descendant. */
export function planAncestors(
  { graph, patch, habits }: Plan,
  nodes: string[],
  before: ParentsOf,
  after: ParentsOf,
): void {
  const [up, down] = ['skos:broaderTransitive', 'skos:narrowerTransitive'].map(
    (property) => habits.uses(property).length > 0,
  )
  if (!up && !down) return
  const ancestors = (node: string, parentsOf: ParentsOf): Set<string> => {
    const found = new Set(parentsOf(node))
    for (const each of found) for (const parent of parentsOf(each)) found.add(parent)
    return found
  }
  for (const node of nodes) {
    const [old, now] = [ancestors(node, before), ancestors(node, after)]
    for (const value of now) {
      if (up && !old.has(value)) patch.add(node, { property: 'skos:broaderTransitive', value })
      if (down && !old.has(value)) patch.add(value, { property: 'skos:narrowerTransitive', value: node })
    }
    const isStale = (ancestor: string): boolean => old.has(ancestor) && !now.has(ancestor)
    for (const triple of graph.about(node, 'skos:broaderTransitive'))
      if (isStale(triple.value)) patch.remove(triple)
    for (const triple of graph.referring(node))
      if (triple.property === 'skos:narrowerTransitive' && isStale(triple.subject)) patch.remove(triple)
  }
}

type ParentsOf = (node: string) => string[]
