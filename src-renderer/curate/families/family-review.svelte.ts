import { group } from 'd3-array'
import { SvelteSet } from 'svelte/reactivity'
import type { Edit } from '@core/taxonomy/edit'
import {
  familyList,
  familyOf,
  leftoversOf,
  unsortedOf,
  type Family,
  type FamilyEntry,
} from '@core/taxonomy/families'
import type { ConceptId } from '@core/taxonomy/model'
import type { Step } from '@core/taxonomy/plan-edit'
import { mainLink } from '@core/taxonomy/tree-order'
import { counted } from '@core/wording'
import type { Place } from '../selection'
import type { Workbench } from '../workbench.svelte'

/** What has become of a concept since its family came on screen. Only an open one can be ticked. */
export type Standing = 'open' | 'accepted' | 'elsewhere' | 'rejected' | 'gone' | 'context'

/** Review by family. The family on screen keeps its rows, whatever is decided or re-ranked meanwhile. */
export class FamilyReview {
  family = $state.raw<Family>()
  readonly list: FamilyEntry[]
  /** How many parents have children to decide on. */
  readonly left: number
  /** For each concept on screen, the parent about which it is asked. */
  private readonly asked: Map<ConceptId, ConceptId | undefined>
  private readonly context: Set<ConceptId>
  /** The unticked members and the ticked outsiders. */
  private readonly flipped = new SvelteSet<ConceptId>()
  /** Where the family stood in the list, for when a verdict leaves it without children. */
  private place = -1
  /** The parents of the families that were decided, to which an undo leads back. */
  private readonly decided: ConceptId[] = []

  constructor(private readonly bench: Workbench) {
    this.list = $derived(familyList(bench.session.hierarchy, bench.review))
    this.left = $derived(bench.review.proposedUnder.size)
    this.context = $derived(
      new Set(this.family?.members.flatMap((row) => (row.isContext ? row.concept : []))),
    )
    this.asked = $derived.by(() => {
      const { parent, members = [], outsiders = [] } = this.family ?? {}
      const rows = [...members, ...outsiders.map((concept) => ({ concept, parent }))]
      return new Map(rows.map((row) => [row.concept, row.parent]))
    })
  }

  /** The members and then the outsiders, each where it hangs now. */
  places(): Place[] {
    return Array.from(this.asked.keys(), (id) => this.placeOf(id))
  }

  placeOf(concept: ConceptId): Place {
    const { hierarchy } = this.bench.session
    const parent = this.asked.get(concept)
    const isHere = hierarchy.parentLinks(concept).some((link) => link.parent === parent)
    return { concept, parent: isHere ? parent : mainLink(hierarchy, concept)?.parent }
  }

  has(id: ConceptId): boolean {
    return this.asked.has(id)
  }

  standing(id: ConceptId): Standing {
    const { hierarchy } = this.bench.session
    const concept = hierarchy.concepts.get(id)
    if (!concept) return 'gone'
    if (this.context.has(id)) return 'context'
    const parent = this.asked.get(id)
    const status = parent === undefined ? undefined : hierarchy.link(id, parent)?.status
    if (status === 'accepted') return 'accepted'
    if (status === 'proposed') return 'open'
    if (concept.top || mainLink(hierarchy, id)?.status === 'accepted') return 'elsewhere'
    // A member whose link has gone, as with a deleted parent, is asked about where it is now.
    return status ?? (parent === undefined || this.isOutsider(id) ? 'open' : 'elsewhere')
  }

  isTicked(id: ConceptId): boolean {
    return this.isOutsider(id) === this.flipped.has(id)
  }

  toggle(ids: ConceptId[]): void {
    for (const id of ids) if (this.standing(id) === 'open' && !this.flipped.delete(id)) this.flipped.add(id)
  }

  /** Without a parent, shows the unsorted. */
  open(parent?: ConceptId): void {
    const { session, review } = this.bench
    if (parent !== undefined) return this.show(familyOf(session.hierarchy, review, this.list, parent))
    const members = unsortedOf(session.hierarchy, review).map((concept) => ({ concept, depth: 0 }))
    this.show({ members, outsiders: [], later: 0 })
  }

  /** Takes in what has changed while another view was on screen. */
  refresh(): void {
    const { family, list, bench } = this
    const leftovers = family?.isLeftovers && leftoversOf(bench.session.hierarchy, list)
    if (leftovers) this.show(leftovers)
    else if (family?.parent !== undefined && this.verdict().accepted.length > 0) this.open(family.parent)
    else this.step(1)
  }

  /** Whether there are ticks to decide, as there are not among the unsorted. */
  get canDecide(): boolean {
    return this.family?.parent !== undefined || this.family?.isLeftovers === true
  }

  /** The next family with something to decide, going round at the end. The unsorted come last. */
  step(by: 1 | -1): void {
    const { list } = this
    const present = list.findIndex(({ parent }) => parent === this.family?.parent)
    const from = !this.family ? -1 : present >= 0 ? present : Math.max(-1, this.place - 1)
    for (let turn = 1; turn <= list.length; turn++) {
      const entry = list.at((from + by * turn) % list.length)!
      if (!entry.isDue) continue
      const leftovers = from + by * turn >= list.length && leftoversOf(this.bench.session.hierarchy, list)
      return leftovers ? this.show(leftovers) : this.open(entry.parent)
    }
    if (unsortedOf(this.bench.session.hierarchy, this.bench.review).length > 0) return this.open()
    this.family = undefined
    this.bench.select(undefined)
  }

  /** What the ticks say. An outsider that is not ticked is only passed over. */
  verdict(): Record<'accepted' | 'rejected', ConceptId[]> {
    const open = [...this.asked.keys()].filter((id) => this.standing(id) === 'open')
    return {
      accepted: open.filter((id) => this.isTicked(id)),
      rejected: open.filter((id) => !this.isTicked(id) && !this.isOutsider(id)),
    }
  }

  /** Decides the family as it is ticked, and shows the next one. */
  decide(): Promise<void> {
    const moveOn = (): void => (this.family?.later ? this.open(this.family.parent) : this.step(1))
    return this.bench.apply(
      () => this.edit() ?? void moveOn(),
      () => {
        if (this.family?.parent !== undefined) this.decided.push(this.family.parent)
        moveOn()
      },
    )
  }

  /** An edit of single rows leaves the family on screen, and moves the cursor past a row that it settles. */
  afterEdit({ changes }: Step, asked: ConceptId | undefined): void {
    const { family } = this
    if (!family) return
    const arrived = new Set<ConceptId>()
    for (const { table, after } of changes) {
      if (
        table === 'links' &&
        after &&
        after.status !== 'rejected' &&
        after.parent === family.parent &&
        !this.has(after.child)
      )
        arrived.add(after.child)
    }
    const rows = [...arrived].map((concept) => ({ concept, parent: family.parent, depth: 0 }))
    if (rows.length > 0) this.family = { ...family, members: [...family.members, ...rows] }
    const places = this.places()
    const at = Math.max(
      0,
      places.findIndex(({ concept }) => concept === asked),
    )
    const next = [...places.slice(at), ...places.slice(0, at).reverse()].find(
      ({ concept }) => this.standing(concept) === 'open' && !this.isOutsider(concept),
    )
    if (next) this.bench.select(next.concept, next.parent)
    else if (changes.some(({ table }) => table === 'links') && this.verdict().accepted.length === 0)
      this.step(1)
  }

  /** After an undo or a redo, shows the family that it changed. */
  afterTravel({ concept, changes }: Step): void {
    const reopened = changes.flatMap(({ table, before, after }) =>
      table === 'links' && after?.status === 'proposed' && before?.status !== 'proposed' ? after : [],
    )
    const row = reopened[0]?.child ?? concept
    const isOnScreen = row !== undefined && this.has(row) && reopened.every(({ child }) => this.has(child))
    if (isOnScreen && !this.isOutsider(row)) return this.bench.select(row, this.asked.get(row))
    const parents = new Set(reopened.map(({ parent }) => parent))
    const last = this.decided.findLast((parent) =>
      reopened.some((link) => this.bench.session.hierarchy.pathUp(link.parent, parent)),
    )
    const entry = this.list.find(({ parent }) => (last === undefined ? parents.has(parent) : parent === last))
    if (last !== undefined) this.decided.length = this.decided.lastIndexOf(last)
    if (entry) this.open(entry.parent)
    else this.step(1)
  }

  /** A link that is asked about again keeps its tick. */
  private show(family: Family): void {
    const ticks = [...this.flipped].map((id) => ({
      id,
      parent: this.asked.get(id),
      isTicked: this.isTicked(id),
    }))
    this.flipped.clear()
    this.family = family
    for (const { id, parent, isTicked } of ticks)
      if (this.asked.get(id) === parent && this.isTicked(id) !== isTicked) this.toggle([id])
    this.place = this.list.findIndex(({ parent }) => parent === family.parent)
    const first = family.members.find(({ concept }) => this.standing(concept) === 'open') ?? family.members[0]
    this.bench.select(first?.concept ?? family.parent, first?.parent)
  }

  private isOutsider(id: ConceptId): boolean {
    return this.family?.outsiders.includes(id) ?? false
  }

  private edit(): Edit | undefined {
    if (!this.canDecide) return undefined
    const { accepted, rejected } = this.verdict()
    const byParent = group([...accepted, ...rejected], (id) => this.asked.get(id)!)
    const edits = Array.from(byParent, ([parent, ids]): Edit => ({
      type: 'decideFamily',
      parent,
      accepted: ids.filter((id) => this.isTicked(id)),
      rejected: ids.filter((id) => !this.isTicked(id)),
    }))
    const { parent } = this.family!
    const where =
      parent === undefined ? 'that were left' : `below “${this.bench.session.hierarchy.label(parent)}”`
    const refused = rejected.length > 0 ? ` and rejected ${rejected.length}` : ''
    const summary = `Accepted ${counted(accepted.length, 'link')}${refused} ${where}`
    return edits.length > 1 ? { type: 'batch', summary, edits } : edits[0]
  }
}
