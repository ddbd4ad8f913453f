import { SvelteSet } from 'svelte/reactivity'
import type { Edit } from '@core/taxonomy/edit'
import { familyList, familyOf, unsortedOf, type Family, type FamilyEntry } from '@core/taxonomy/families'
import type { ConceptId } from '@core/taxonomy/model'
import type { Step } from '@core/taxonomy/plan-edit'
import { mainLink } from '@core/taxonomy/tree-order'
import type { Place } from '../selection'
import type { Workbench } from '../workbench.svelte'

/** What has become of a concept since its family came on screen. Only an open one can be ticked. */
export type Standing = 'open' | 'accepted' | 'elsewhere' | 'rejected' | 'gone'

/** Review by family. The family on screen keeps its rows, whatever is decided or re-ranked meanwhile. */
export class FamilyReview {
  family = $state.raw<Family>()
  readonly list: FamilyEntry[]
  /** How many families have children to decide on. */
  readonly left: number
  /** The unticked members and the ticked outsiders. */
  private readonly flipped = new SvelteSet<ConceptId>()
  private readonly outsiders: Set<ConceptId>
  /** Where the family stood in the list, for when a verdict leaves it without children. */
  private place = -1

  constructor(private readonly bench: Workbench) {
    this.list = $derived(familyList(bench.session.hierarchy, bench.review, bench.threshold))
    this.left = $derived(new Set(bench.review.queue.map(({ link }) => link?.parent)).add(undefined).size - 1)
    this.outsiders = $derived(new Set(this.family?.outsiders))
  }

  /** The members and then the outsiders, each where it hangs now. */
  places(): Place[] {
    const { members = [], outsiders = [] } = this.family ?? {}
    return [...members, ...outsiders].map((id) => this.placeOf(id))
  }

  placeOf(concept: ConceptId): Place {
    const parent = this.family?.parent
    const link = parent === undefined ? undefined : this.bench.session.hierarchy.link(concept, parent)
    const isHere = link !== undefined && link.status !== 'rejected'
    return { concept, parent: isHere ? parent : mainLink(this.bench.session.hierarchy, concept)?.parent }
  }

  has(id: ConceptId): boolean {
    return this.outsiders.has(id) || (this.family?.members.includes(id) ?? false)
  }

  standing(id: ConceptId): Standing {
    const { hierarchy } = this.bench.session
    const concept = hierarchy.concepts.get(id)
    if (!concept) return 'gone'
    const parent = this.family?.parent
    const status = parent === undefined ? undefined : hierarchy.link(id, parent)?.status
    if (status === 'accepted') return 'accepted'
    if (status === 'proposed') return 'open'
    if (concept.top || mainLink(hierarchy, id)?.status === 'accepted') return 'elsewhere'
    return status ?? 'open'
  }

  isTicked(id: ConceptId): boolean {
    return this.outsiders.has(id) === this.flipped.has(id)
  }

  toggle(ids: ConceptId[]): void {
    for (const id of ids) if (this.standing(id) === 'open' && !this.flipped.delete(id)) this.flipped.add(id)
  }

  /** Without a parent, shows the unsorted. */
  open(parent?: ConceptId): void {
    const { session, review } = this.bench
    this.flipped.clear()
    this.family =
      parent === undefined
        ? { members: unsortedOf(session.hierarchy, review), outsiders: [], later: 0 }
        : familyOf(session.hierarchy, review, parent)
    this.place = this.list.findIndex((entry) => entry.parent === parent)
    const [first] = this.family.members
    this.bench.select(first ?? parent, first && parent)
  }

  /** The next family with something to decide, going round at the end. The unsorted come last. */
  step(by: 1 | -1): void {
    const { list } = this
    const present = list.findIndex(({ parent }) => parent === this.family?.parent)
    const from = !this.family ? -1 : present >= 0 ? present : this.place - 1
    for (let turn = 1; turn <= list.length; turn++) {
      const entry = list.at((from + by * turn) % list.length)!
      if (entry.undecided > 0) return this.open(entry.parent)
    }
    if (unsortedOf(this.bench.session.hierarchy, this.bench.review).length > 0) return this.open()
    this.family = undefined
    this.bench.select(undefined)
  }

  /** What the ticks say. */
  verdict(): Record<'stay' | 'leave' | 'join', ConceptId[]> {
    const open = (ids: ConceptId[] = [], ticked: boolean): ConceptId[] =>
      ids.filter((id) => this.standing(id) === 'open' && this.isTicked(id) === ticked)
    const { members, outsiders } = this.family ?? {}
    return { stay: open(members, true), leave: open(members, false), join: open(outsiders, true) }
  }

  /** Decides the family as it is ticked, and shows the next one. */
  decide(): Promise<void> {
    const moveOn = (): void => (this.family?.later ? this.open(this.family.parent) : this.step(1))
    const plan = (): Edit | undefined => {
      const parent = this.family?.parent
      if (parent === undefined) return undefined
      const { stay, leave, join } = this.verdict()
      if (stay.length + leave.length + join.length === 0) return void moveOn()
      return { type: 'decideFamily', parent, accepted: [...stay, ...join], rejected: leave }
    }
    return this.bench.apply(plan, moveOn)
  }

  /** An edit of single rows leaves the family on screen, and moves the cursor past a row that it settles. */
  afterEdit({ changes }: Step, asked: ConceptId | undefined): void {
    const { family } = this
    if (!family) return
    const arrived = new Set<ConceptId>()
    for (const { table, after } of changes) {
      if (table === 'links' && after?.parent === family.parent && after && !this.has(after.child))
        arrived.add(after.child)
    }
    if (arrived.size > 0) this.family = { ...family, members: [...family.members, ...arrived] }
    const places = this.places()
    const at = Math.max(0, places.findIndex(({ concept }) => concept === asked))
    const next = [...places.slice(at), ...places].find(({ concept }) => this.standing(concept) === 'open')
    if (next) this.bench.select(next.concept, next.parent)
    else this.step(1)
  }

  /** After an undo or a redo, shows the family that it changed. */
  afterTravel({ concept, changes }: Step): void {
    const reopened = changes.flatMap(({ table, after }) =>
      table === 'links' && after?.status === 'proposed' ? after.parent : [],
    )
    if (concept !== undefined && reopened.includes(concept)) this.open(concept)
    else if (concept !== undefined && this.has(concept)) this.bench.select(concept, this.family?.parent)
    else if (reopened.length > 0) this.open(reopened[0])
    else this.bench.show('families')
  }
}
