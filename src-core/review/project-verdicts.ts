import { groupBy } from '../order'
import { invert, type Change } from '../taxonomy/change'
import type { Edit } from '../taxonomy/edit'
import { Gate, heirOf } from '../taxonomy/gate'
import { Hierarchy } from '../taxonomy/hierarchy'
import type { Concept, ConceptId, Link, Taxonomy } from '../taxonomy/model'
import { atTheTop, reviewedFields, type ReviewedTexts } from '../taxonomy/verdict'
import type { Reading, Statement } from './returns'

/** A step of a colleague's log. One from format 1 has no changes. */
export interface LoggedStep {
  id: string
  by: string
  type?: Edit['type']
  changes?: Change[]
}

export interface ReturnedProject {
  kind: 'project'
  taxonomy: Taxonomy
  steps: LoggedStep[]
}

/** The links that these carry over follow from the edit, and are no verdicts of their own. */
const removals: (Edit['type'] | undefined)[] = [
  'delete',
  'deleteAll',
  'merge',
  'mergeAll',
  'exclude',
  'dissolve',
]

/** Whoever made most of the steps. */
export function authorOf(steps: LoggedStep[]): string | undefined {
  return [...groupBy(steps, ({ by }) => by)].sort((a, b) => b[1].length - a[1].length)[0]?.[0]
}

/** What the steps came to in the end, so that a decision that was undone or changed does not count. */
export function projectReading(ours: Hierarchy, { taxonomy, steps }: ReturnedProject): Reading {
  const theirs = new Hierarchy(taxonomy)
  const start = new Hierarchy(taxonomy)
  const edited = new Set<ConceptId>()
  const touched = new Set<ConceptId>()
  for (const { type, changes = [] } of steps.toReversed()) {
    start.apply(invert(changes))
    for (const { table, before, after } of changes) {
      const row = (after ?? before)!
      const id = 'id' in row ? row.id : row.child
      if (table === 'concepts' || table === 'links') touched.add(id)
      if (!removals.includes(type) && (table === 'concepts' || table === 'links')) edited.add(id)
    }
  }
  // Without the changes, all that differs from this project is taken as the colleague's.
  const isOld = steps.some(({ changes }) => !changes)
  if (isOld) for (const id of [...theirs.concepts.keys(), ...theirs.retired.keys()]) edited.add(id)
  const reader = new ProjectReader(ours, theirs, isOld ? ours : start)
  for (const id of [...new Set([...edited, ...touched])].sort()) reader.read(id, edited.has(id))
  const notes = steps.length === 0 ? ['It holds no decision that this project lacks.'] : []
  return { statements: reader.statements, unclear: [], notes }
}

class ProjectReader {
  readonly statements: Statement[] = []
  private readonly gate: Gate
  private readonly added = new Set<ConceptId>()

  constructor(
    private readonly ours: Hierarchy,
    private readonly theirs: Hierarchy,
    private readonly start: Hierarchy,
  ) {
    this.gate = new Gate(ours)
  }

  read(id: ConceptId, isEdited: boolean): void {
    const [before, after] = [this.start.concepts.get(id), this.theirs.concepts.get(id)]
    if (!after) return before && this.readRemoval(id)
    if (!isEdited) return
    if (!before && !after.status) this.own(id)
    if (before) this.readTexts(before, after)
    this.readLinks(after, before)
    const others = (after.related ?? []).filter((other) => other > id && !before?.related?.includes(other))
    if (others.length > 0)
      this.statements.push({
        child: this.own(id),
        proposal: { type: 'relate', others: others.map((other) => this.own(other)) },
      })
  }

  private readRemoval(id: ConceptId): void {
    const child = this.known(id)
    const heir = heirOf(this.theirs, id)
    // A group of the drafter's may go without anyone's doing.
    if (child === undefined || !this.theirs.hasUsed(id)) return
    const isMerged = heir !== undefined && this.theirs.concepts.has(heir)
    this.statements.push({
      child,
      proposal: isMerged ? { type: 'merge', into: this.own(heir) } : { type: 'delete' },
    })
  }

  private readTexts(before: Concept, after: Concept): void {
    const fields = reviewedFields.filter(
      (field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]),
    )
    if (fields.length === 0) return
    const proposal = { type: 'describe', text: textsOf(after, fields), was: textsOf(before, fields) } as const
    this.statements.push({ child: this.own(after.id), proposal })
  }

  private readLinks({ id, top }: Concept, before: Concept | undefined): void {
    const { theirs, start } = this
    const isNew = (link: Link): boolean => {
      const earlier = start.link(id, link.parent)
      return (
        earlier?.status !== link.status ||
        earlier.decided !== link.decided ||
        earlier.relation !== link.relation
      )
    }
    const accepted = theirs.parentLinks(id).filter(({ status }) => status === 'accepted')
    const rejected = theirs.rejectedParents(id).filter((parent) => isNew(theirs.link(id, parent)!))
    const home = accepted.find(isNew)?.parent ?? (top && !before?.top ? atTheTop : undefined)
    const left = start
      .parentLinks(id)
      .filter(({ parent }) => !theirs.link(id, parent) && theirs.concepts.has(parent))
    const say = (parent: ConceptId, words: Omit<Statement, 'child'>): unknown =>
      this.statements.push({ child: this.own(id), parent: this.own(parent), ...words })

    for (const parent of rejected) if (this.known(parent) !== undefined) say(parent, { answer: 'no' })
    for (const { parent, status } of left) {
      if (this.known(parent) === undefined) continue
      if (home !== undefined) say(parent, { betterParent: this.own(home) })
      else if (status === 'accepted') say(parent, { answer: 'no' })
    }
    if (home === undefined) return
    if (home === atTheTop) say(atTheTop, { answer: 'yes' })
    for (const { parent, decided, relation = 'kind' } of accepted)
      if (decided !== 'import') say(parent, { answer: 'yes', relation })
  }

  private known(id: ConceptId): ConceptId | undefined {
    if (id === atTheTop || this.ours.hasUsed(id)) return id
    const admission = this.gate.admit(this.theirs.ownLabel(id))
    return admission.status === 'new' ? undefined : admission.id
  }

  /** Our concept for one of theirs. One that we lack is proposed. */
  private own(id: ConceptId): ConceptId {
    const known = this.known(id)
    // Undoing an import retires a concept that was exported meanwhile, and that is no decision against it.
    const isUndone = this.ours.retired.has(id) && !this.start.hasUsed(id)
    const isLacking = known === undefined || this.ours.suggestions.has(known) || isUndone
    const concept = this.theirs.concepts.get(id)
    if (isLacking && concept && !this.added.has(id)) {
      this.added.add(id)
      const text = textsOf(
        concept,
        reviewedFields.filter((field) => concept[field]),
      )
      this.statements.push({ child: known ?? id, proposal: { type: 'add', text, heading: concept.heading } })
    }
    return known ?? id
  }
}

/** A text that is absent is given as an empty one, which clears it. */
export function textsOf(concept: Concept, fields: (keyof ReviewedTexts)[]): ReviewedTexts {
  const empty = {
    label: '',
    synonyms: [],
    definition: '',
    note: '',
    notation: '',
    translations: {},
    mappings: [],
  }
  return Object.fromEntries(fields.map((field) => [field, concept[field] ?? empty[field]]))
}
