import { compareText, groupBy } from '../../order'
import { newConceptId } from '../../taxonomy/concept-id'
import { replacementsOf } from '../../taxonomy/replacements'
import type { Concept, ConceptId, Link, RetiredConcept, Taxonomy } from '../../taxonomy/model'
import { firstOf } from '../../wording'
import { textsOf } from '../export/texts'
import { conceptIri, localName } from '../iri'
import { Notes } from '../notes'
import type { Graph } from '../rdf/graph'
import { isBlank } from '../rdf/triple'
import { Habits, type Dialect } from './habits'
import { iriMinter } from './new-iris'
import { Patch } from './patch'
import type { ChangeKind, Plan } from './plan'
import { declare, planDescription, planHeader } from './plan-concepts'
import { deprecate, referencesTo, setReplacement, undeprecate } from './plan-deprecation'
import { planAncestors, planPlace } from './plan-links'
import { planTexts } from './plan-texts'
import { isSame } from '../../taxonomy/changes-between'

/** A file, and the taxonomy that it reads as. */
export interface Reading {
  graph: Graph
  taxonomy: Taxonomy
  header?: string
  dialect: Dialect
}

export interface PlannedPatch {
  patch: Patch
  changes: { kind: ChangeKind; items: string[] }[]
  notes: Notes
  /** Of the concepts that had none. */
  iris: Record<ConceptId, string>
}

const changeKinds: ChangeKind[] = [
  'New',
  'Moved',
  'Renamed',
  'Deprecated',
  'Restored',
  'Links',
  'Texts',
  'Other',
]

/** The statements that must change for a file to read as the edited taxonomy, which has no rejected links. */
export function planPatch(
  { graph, taxonomy: base, header, dialect }: Reading,
  edited: Taxonomy,
): PlannedPatch {
  const blanks = new Map<ConceptId, string>()
  if (base.concepts.some(({ iri }) => !iri))
    for (const node of graph.bySubject.keys())
      if (isBlank(node))
        blanks.set(
          newConceptId(node, () => false),
          node,
        )
  const byNode = <Row extends Concept | RetiredConcept>(
    rows: Row[],
    nodeOf: (id: ConceptId) => string,
  ): Map<string, Row> => new Map(rows.map((row) => [nodeOf(row.id), row]))
  const baseNodes = new Map(
    [...base.concepts, ...base.retired].map(({ id, iri }) => [id, iri ?? blanks.get(id) ?? id]),
  )
  const baseNode = (id: ConceptId): string => baseNodes.get(id)!
  const [before, obsolete] = [byNode(base.concepts, baseNode), byNode(base.retired, baseNode)]
  const habits = new Habits(
    graph,
    [...(before.size > 0 ? before : obsolete).keys()],
    dialect,
    edited.metadata.language,
  )
  const { nodes, iris } = nodesOf(edited, base, habits, blanks)
  const nodeOf = (id: ConceptId): string => nodes.get(id)!
  const [after, retired] = [
    byNode(edited.concepts, nodeOf),
    byNode(
      edited.retired.filter(({ id }) => nodes.has(id)),
      nodeOf,
    ),
  ]

  const changes = new Map<ChangeKind, string[]>(changeKinds.map((kind) => [kind, []]))
  const labelOf = (node: string): string =>
    (after.get(node) ?? before.get(node) ?? retired.get(node) ?? obsolete.get(node))?.label ??
    graph.value(node, 'rdfs:label') ??
    localName(node)
  const tell = (kind: ChangeKind, change: string): void => void changes.get(kind)!.push(change)
  const plan: Plan = {
    graph,
    patch: new Patch(graph),
    habits,
    header,
    notes: new Notes(),
    nodeOf,
    labelOf,
    tell,
  }
  const linksBy = (links: Link[], node: (id: ConceptId) => string): Map<string, Link[]> =>
    groupBy(
      links.map((link) => ({ ...link, parent: node(link.parent) })),
      ({ child }) => node(child),
    )
  const [oldLinks, newLinks] = [linksBy(base.links, baseNode), linksBy(edited.links, nodeOf)]
  const parentsIn = (links: Map<string, Link[]>) => (node: string) =>
    (links.get(node) ?? []).map(({ parent }) => parent)
  const asRead = (node: string): Partial<Concept> => ({
    ...before.get(node),
    related: before.get(node)?.related?.map(baseNode),
  })

  const isUntouched = ([node, concept]: [string, Concept]): boolean =>
    base.metadata.language === edited.metadata.language &&
    isSame(before.get(node), concept) &&
    isSame(oldLinks.get(node), newLinks.get(node))
  const touched = [...after].filter((entry) => !isUntouched(entry)).sort(([a], [b]) => compareText(a, b))
  for (const [node, concept] of touched) {
    const { label, top } = concept
    const known =
      before.get(node) ?? (obsolete.has(node) ? { ...obsolete.get(node)!, synonyms: [] } : undefined)
    const parents = (links: Map<string, Link[]>): string =>
      parentsIn(links)(node).map(labelOf).join(', ') || 'no parent'
    if (!known) declare(plan, node, parentsIn(newLinks)(node)[0])
    const old = known ? textsOf(known, base.metadata.language) : []
    const texts = planTexts(plan, node, old, textsOf(concept, edited.metadata.language))
    const others = planDescription(plan, node, asRead(node), concept)
    const hasMoved = planPlace(
      plan,
      node,
      { links: oldLinks.get(node) ?? [], top: before.get(node)?.top },
      { links: newLinks.get(node) ?? [], top },
    )
    if (!known) {
      if (!newLinks.has(node) && !top) plan.notes.add('New concepts that are written without a parent', label)
      tell('New', `${label} (${localName(node)})${newLinks.has(node) ? `, under ${parents(newLinks)}` : ''}`)
      continue
    }
    if (!concept.deprecated && (obsolete.has(node) || before.get(node)!.deprecated)) {
      undeprecate(plan, node)
      tell('Restored', label)
    }
    if (hasMoved) tell('Moved', `${label}: from ${parents(oldLinks)} to ${parents(newLinks)}`)
    if (known.label !== label) tell('Renamed', `${known.label} → ${label}`)
    const described = texts.filter((field) => field !== 'label' || known.label === label)
    if (described.length > 0) tell('Texts', `${label}: ${described.join(', ')}`)
    if (others.length > 0) tell('Other', `${label}: ${others.join(', ')}`)
  }

  const heirs = replacementsOf(edited.retired)
  const gone = [...new Set([...before.keys(), ...retired.keys()])].filter((node) => !after.has(node)).sort()
  for (const node of gone) {
    const row = retired.get(node)
    const heir = row && heirs.get(row.id)
    const replacement = heir === undefined ? undefined : nodes.get(heir)
    if (obsolete.has(node)) {
      const stated = obsolete.get(node)!.replacedBy
      if (!replacement || !stated || !before.has(baseNode(stated)) || after.has(baseNode(stated))) continue
      setReplacement(plan, node, replacement)
      tell('Other', `${labelOf(node)}: now replaced by ${labelOf(replacement)}`)
      continue
    }
    if (!before.has(node)) {
      // An earlier export gave out its IRI, which must not come to mean anything else.
      declare(plan, node)
      planTexts(
        plan,
        node,
        [],
        textsOf({ id: row!.id, label: row!.label, synonyms: [] }, edited.metadata.language),
      )
    }
    planDescription(plan, node, { related: asRead(node).related }, {})
    deprecate(plan, node)
    if (replacement) setReplacement(plan, node, replacement)
    tell('Deprecated', labelOf(node) + (replacement ? `, replaced by ${labelOf(replacement)}` : ''))
  }
  planAncestors(plan, [...after.keys(), ...gone], parentsIn(oldLinks), parentsIn(newLinks))
  planHeader(plan, base.metadata, edited.metadata)
  for (const node of gone.filter((each) => before.has(each))) {
    const references = referencesTo(plan, node)
    if (references.length > 0)
      plan.notes.say(`${labelOf(node)} is deprecated, but is still used as: ${firstOf(references, 8)}.`)
  }
  const listed = [...changes]
    .filter(([, items]) => items.length > 0)
    .map(([kind, items]) => ({ kind, items: items.sort() }))
  return { patch: plan.patch, changes: listed, notes: plan.notes, iris }
}

/** A concept that was deleted before any file had it has no node. */
function nodesOf(
  edited: Taxonomy,
  base: Taxonomy,
  habits: Habits,
  blanks: Map<ConceptId, string>,
): { nodes: Map<ConceptId, string>; iris: Record<ConceptId, string> } {
  const { baseIri } = edited.metadata
  const nodes = new Map<ConceptId, string>()
  for (const { id, iri } of [...edited.concepts, ...edited.retired]) {
    const node = iri ?? blanks.get(id)
    if (node) nodes.set(id, node)
  }
  const iris: Record<ConceptId, string> = {}
  const fresh = edited.concepts
    .filter(({ id }) => !nodes.has(id))
    .sort((a, b) => compareText(a.label, b.label) || compareText(a.id, b.id))
  if (fresh.length === 0) return { nodes, iris }
  const hasPattern = baseIri === base.metadata.baseIri && !habits.concepts.every(isBlank)
  const mint = hasPattern
    ? iriMinter(habits, base.metadata.iri ?? baseIri, [...nodes.values()])
    : (concept: Concept) => conceptIri(concept, baseIri)
  for (const concept of fresh) nodes.set(concept.id, (iris[concept.id] = mint(concept)))
  return { nodes, iris }
}
