import { carriedOver } from '@core/taxonomy/carried-over'
import type { Edit } from '@core/taxonomy/edit'
import type { ConceptId } from '@core/taxonomy/model'
import type { Step } from '@core/taxonomy/plan-edit'
import {
  reviewAfter,
  reviewOf,
  undecidedTest,
  type Review,
  type ReviewItem,
} from '@core/taxonomy/review-queue'
import { topLevel, type Level } from '@core/taxonomy/top-level'
import type { Direction } from '@core/project/undo-history'
import { resortingOf } from '../board/resorting.svelte'
import { app } from '../state/app.svelte'
import { applyEdit, travel } from '../state/editing'
import { notices } from '../state/notices.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'
import { Dragging } from './dragging.svelte'
import { namedBy } from './edits'
import { FamilyReview } from './families/family-review.svelte'
import { Learner } from './learner'
import { isReviewMode, openingMode, type Mode, type ReviewMode } from './modes'
import { resortedAfter, type Resorted } from './resorted'
import { filterQueue, type QueueFilter } from './queue-filter'
import { selectionAfter, type Gesture, type Naming, type Place } from './selection'
import { sparedOn } from './spared'
import { linkAt, subjectAt, type Subject } from './subject'

/** The state of the Curate screen: what it shows, what is selected, and the path from a verdict to the next question. */
export class Workbench {
  mode = $state<Mode>('queue')
  /** The review to which a view's key leads back. */
  lastReviewMode: ReviewMode = 'queue'
  /** Beside a family, the panel opens only on request. */
  showsEvidence = $state(false)
  filter = $state.raw<QueueFilter>({ kind: 'all' })
  /** While the slider is being dragged. */
  trialThreshold = $state<number>()
  naming = $state.raw<Naming>()
  lastAction = $state('')
  /** The concepts that re-ranking has given another parent since then, each with the one that it had. */
  resorted = $state.raw<Resorted>(new Map())
  /** Where the curator last moved concepts to, the latest first: mistakes come in families. */
  recentParents: ConceptId[] = []
  private skipped = $state.raw<ConceptId[]>([])
  /** Where the selection stood in the queue when it was made. Re-ranking may move it, but not the curator's place. */
  private place = 0
  private lastReview?: { review: Review; revision: number; threshold: number }

  readonly families: FamilyReview
  readonly dragging = new Dragging(this)
  readonly threshold: number
  readonly review: Review
  readonly queue: ReviewItem[]
  /** Whether the concept, or its place, still waits for an answer. */
  readonly isOpen: (concept: ConceptId) => boolean
  readonly top: Level
  /** The groups into which the board sorts, if they are headings and few. */
  readonly headings: ConceptId[]
  readonly subject: Subject | undefined
  /** The subject's place. */
  readonly cursor: Place | undefined
  /** What a bulk action acts on: the many that are selected, or else the cursor. */
  readonly places: Place[]
  readonly hasMany: boolean
  private readonly selected: Set<ConceptId>
  /** What `sizeBelow` has worked out for this revision. */
  private readonly sizes: Map<ConceptId, number>
  /** The selection's index in the queue, or -1. */
  readonly position: number
  /** The rival whose evidence shows in place of the link's own, until the question changes. */
  examined: ConceptId | undefined

  constructor(readonly session: Session) {
    this.threshold = $derived(this.trialThreshold ?? session.project.entropyThreshold)
    this.review = $derived(this.updateReview())
    this.queue = $derived(filterQueue(session, this.review, this.filter, this.threshold, this.skipped))
    this.isOpen = $derived(undecidedTest(session.hierarchy))
    this.top = $derived(topLevel(session.hierarchy))
    this.headings = $derived.by(() => {
      const groups = this.mode === 'board' && this.top.groups.length <= 24 ? this.top.groups : []
      return groups.some((id) => session.hierarchy.concepts.get(id)!.heading) ? groups : []
    })
    this.subject = $derived(subjectAt(session.hierarchy, app.selection, this.headings))
    this.cursor = $derived(
      this.subject && { concept: this.subject.concept.id, parent: this.subject.link?.parent },
    )
    const many = $derived(
      (app.selection?.many ?? [])
        .filter(({ concept }) => session.hierarchy.concepts.has(concept))
        .map((place) => ({ concept: place.concept, parent: linkAt(session.hierarchy, place)?.parent })),
    )
    this.hasMany = $derived(many.length > 0)
    this.places = $derived(this.hasMany ? many : this.cursor ? [this.cursor] : [])
    this.selected = $derived(new Set(this.places.map(({ concept }) => concept)))
    this.sizes = $derived((void session.revision, new Map()))
    const question = $derived([this.cursor?.concept, this.cursor?.parent].join())
    this.examined = $derived.by<ConceptId | undefined>(() => void question)
    this.position = $derived.by(() => {
      const { concept, parent } = this.cursor ?? {}
      return this.queue.findIndex((item) => item.concept === concept && item.link?.parent === parent)
    })
    this.families = new FamilyReview(this)
    this.restart()
    session.onCommit(({ log, background, changes = [] }) => {
      // An edit may come from another screen.
      if (log && !this.lastAction.startsWith(log.summary)) this.lastAction = log.summary
      if (log) this.resorted = new Map()
      else if (background) this.resorted = resortedAfter(this.resorted, changes)
    })
    session.onCommit(({ log }) => (log?.how === 'draft' || log?.how === 'import') && this.restart())
  }

  private restart(): void {
    this.filter = { kind: 'all' }
    this.skipped = []
    this.lastAction = ''
    this.families.family = undefined
    this.mode = openingMode(this.session, this.top, this.review)
    if (isReviewMode(this.mode)) this.lastReviewMode = this.mode
  }

  show(mode: Mode): void {
    if (mode === 'board' && this.mode === 'top' && !this.hasMany) this.select(undefined)
    this.mode = mode
    if (isReviewMode(mode)) this.lastReviewMode = mode
    if (mode === 'top') this.goToGroup()
    else if (mode === 'queue' && this.position < 0 && this.queue.length > 0) this.goTo(0)
    else if (mode === 'families') this.families.refresh()
  }

  /** Makes the screen show a concept that was selected from outside, as by a search. */
  reveal(): void {
    const { cursor, mode, families } = this
    if (!cursor) return
    if (mode === 'top' && !this.topPlaces().some(({ concept }) => concept === cursor.concept))
      this.mode = 'outline'
    if (mode !== 'families' || families.has(cursor.concept)) return
    const isParent = this.session.hierarchy.hasChildren(cursor.concept)
    families.open(isParent ? cursor.concept : cursor.parent)
    if (!isParent) this.select(cursor.concept, cursor.parent)
  }

  /** Whether the question is about the group itself, rather than its link. */
  get asksAboutGroup(): boolean {
    const { heading, status } = this.subject?.concept ?? {}
    return this.mode !== 'families' && (status === 'proposed' || (heading === true && this.mode === 'top'))
  }

  /** How many concepts lie below one, at any depth. */
  sizeBelow(id: ConceptId): number {
    const { sizes, session } = this
    if (!sizes.has(id)) sizes.set(id, session.hierarchy.subtree(id).size - 1)
    return sizes.get(id)!
  }

  isSelected(concept: ConceptId): boolean {
    return this.selected.has(concept)
  }

  select(concept: ConceptId | undefined, parent?: ConceptId): void {
    app.selection = concept === undefined ? undefined : { concept, parent }
    if (this.mode === 'queue' && this.position >= 0) this.place = this.position
  }

  pick(place: Place, gesture: Gesture, shown: () => Place[] = () => []): void {
    if (gesture === 'only') return this.select(place.concept, place.parent)
    const present = this.cursor && { ...app.selection, ...this.cursor }
    app.selection = selectionAfter(present, place, gesture, shown)
  }

  selectAll(places: Place[]): void {
    const many = places.map(({ concept, parent }) => ({ concept, parent }))
    if (many.length > 0) app.selection = { ...(this.cursor ?? many[0]), many }
  }

  /** The root, if there is one, and the groups. */
  topPlaces(): Place[] {
    const { parent, groups } = this.top
    const root = parent === undefined ? [] : [{ concept: parent }]
    return [...root, ...groups.map((concept) => ({ concept, parent }))]
  }

  /** Selects the first group from the cursor on that is still open, or else stays in the list. */
  goToGroup(): void {
    const places = this.topPlaces()
    const at = Math.max(
      0,
      places.findIndex(({ concept }) => concept === this.cursor?.concept),
    )
    const next = [...places.slice(at), ...places].find(({ concept }) => this.isOpen(concept))
    const { concept, parent } = next ?? places[at] ?? {}
    this.select(concept, parent)
  }

  /** Selects the item at an index of the queue, going round at its ends. */
  goTo(index: number): void {
    const item = this.queue.at(index % Math.max(1, this.queue.length))
    this.select(item?.concept, item?.link?.parent)
  }

  step(by: 1 | -1): void {
    if (this.mode === 'families') return this.families.step(by)
    if (this.mode === 'top') {
      const places = this.topPlaces()
      const at = places.findIndex(({ concept }) => concept === this.cursor?.concept)
      const next = places.at((at + by) % places.length)
      return this.select(next?.concept, next?.parent)
    }
    if (this.queue.length === 0) return
    this.goTo(this.position >= 0 ? this.position + by : Math.min(this.place, this.queue.length - 1))
  }

  /** Sends the selected item to the end of the queue. */
  skip(): void {
    if (this.position < 0) return this.step(1)
    const { id } = this.subject!.concept
    this.skipped = [...this.skipped.filter((each) => each !== id), id]
    this.goTo(this.place < this.queue.length - 1 ? this.place : 0)
  }

  /** Shows the evidence for each rival in turn, and then the link's own again. */
  examineNext(): void {
    if (this.mode === 'families' && !this.showsEvidence) return void (this.showsEvidence = true)
    const rivals = this.subject?.rivals.map(({ parent }) => parent) ?? []
    this.examined = rivals[rivals.findIndex((parent) => parent === this.examined) + 1]
  }

  showOnly(filter: QueueFilter): void {
    this.filter = filter
    this.mode = this.lastReviewMode = 'queue'
    this.goTo(0)
  }

  /** Edits the taxonomy. If that settles the question on screen, the next one takes its place. */
  edit(wanted: Edit | ((subject: Subject) => Edit | undefined), onStored?: () => void): Promise<void> {
    let asked: ConceptId | undefined
    let edit: Edit | undefined
    const plan = (): Edit | undefined => {
      asked = this.mode !== 'queue' || this.position >= 0 ? this.cursor?.concept : undefined
      return (edit = typeof wanted === 'function' ? this.subject && wanted(this.subject) : wanted)
    }
    return this.apply(plan, (step) => {
      const to = edit && 'to' in edit ? edit.to : undefined
      if (to !== undefined) this.recentParents = [...new Set([to, ...this.recentParents])].slice(0, 6)
      const adds = step.changes.some(({ table, before }) => table === 'concepts' && !before)
      if (this.mode === 'families') this.families.afterEdit(step, asked)
      else if (this.mode === 'top') this.goToGroup()
      else if (this.mode === 'queue' && asked !== undefined && !(adds && step.concept !== asked)) {
        const next = this.queue.find(({ concept }) => concept === asked)
        if (next) app.selection = { concept: next.concept, parent: next.link?.parent }
        else this.goTo(this.place < this.queue.length ? this.place : 0)
      } else this.follow(step, to ?? (edit?.type === 'accept' ? edit.parent : undefined))
      onStored?.()
    })
  }

  apply(plan: () => Edit | undefined, onStored: (step: Step) => void): Promise<void> {
    let edit: Edit | undefined
    return applyEdit(
      this.session,
      () => (edit = plan()),
      (step) => {
        // Some of these are one key, so no dialog has said what they carry over.
        const named = namedBy(edit!)
        const carried = named ? carriedOver(this.session.hierarchy, step.changes, named) : []
        this.announce([step.summary, ...carried.slice(0, 1)].join('. '))
        onStored(step)
      },
    )
  }

  travel(direction: Direction): Promise<void> {
    return travel(this.session, direction, (step) => {
      this.announce(step.summary)
      this.follow(step)
      if (this.mode === 'families') this.families.afterTravel(step)
      else if (this.mode === 'top') this.goToGroup()
    })
  }

  private announce(text: string): void {
    this.lastAction = text
    app.report = undefined
    notices.show()
  }

  /** Selects what the step was about or, if that is gone, the parent that it had. */
  private follow({ concept, changes }: Step, parent?: ConceptId): void {
    const { concepts } = this.session.hierarchy
    if (concept !== undefined && concepts.has(concept)) return this.select(concept, parent)
    if (this.cursor) return this.select(this.cursor.concept, parent ?? this.cursor.parent)
    for (const { table, before } of changes) {
      if (table !== 'links' || before?.status === 'rejected' || !before || concepts.has(before.child))
        continue
      if (concepts.has(before.parent)) return this.select(before.parent)
    }
  }

  private updateReview(): Review {
    const { session, threshold, lastReview: last } = this
    const { hierarchy, revision, lastChanges } = session
    const review =
      last?.threshold === threshold && last.revision === revision - 1
        ? reviewAfter(last.review, lastChanges, hierarchy, threshold)
        : reviewOf(hierarchy, threshold)
    this.lastReview = { review, revision, threshold }
    return review
  }
}

export const workbenchOf = perSession((session) => {
  const bench = new Workbench(session)
  resortingOf(session)
  new Learner(session, () => sparedOn(bench)).follow()
  return bench
})
