import { openCandidates } from '@core/taxonomy/candidates'
import type { Edit } from '@core/taxonomy/edit'
import type { Candidate, Concept, ConceptId, Link } from '@core/taxonomy/model'
import type { Step } from '@core/taxonomy/plan-edit'
import { reviewAfter, reviewOf, type Review, type ReviewItem } from '@core/taxonomy/review-queue'
import { mainLink } from '@core/taxonomy/tree-order'
import type { Direction } from '@core/taxonomy/undo-history'
import { app } from '../state/app.svelte'
import { applyEdit, travel } from '../state/editing'
import { notices } from '../state/notices.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'
import { Learner } from './learner'
import { filterQueue, type QueueFilter } from './queue-filter'

/** What the verdict keys act on. */
export interface Subject {
  concept: Concept
  /** Absent for a concept with no parent. */
  link?: Link
  /** The other likely parents, best first. */
  rivals: Candidate[]
}

export const rivalCount = 5

/** The state of the Curate screen: the queue, the curator's place in it, and the path from a verdict to the next link. */
export class Workbench {
  list = $state<'queue' | 'outline'>('queue')
  filter = $state.raw<QueueFilter>({ kind: 'all' })
  /** While the slider is being dragged. */
  trialThreshold = $state<number>()
  lastAction = $state('')
  /** Where the curator last moved concepts to, the latest first: mistakes come in families. */
  recentParents: ConceptId[] = []
  private skipped = $state.raw<ConceptId[]>([])
  /** Where the selection stood in the queue when it was made. Re-ranking may move it, but not the curator's place. */
  private place = 0
  private lastReview?: { review: Review; revision: number; threshold: number }

  readonly threshold: number
  readonly review: Review
  readonly queue: ReviewItem[]
  readonly subject: Subject | undefined
  /** The selection's index in the queue, or -1. */
  readonly position: number
  /** The rival whose evidence shows in place of the link's own, until the question changes. */
  examined: ConceptId | undefined

  constructor(readonly session: Session) {
    this.threshold = $derived(this.trialThreshold ?? session.project.entropyThreshold)
    this.review = $derived(this.updateReview())
    this.queue = $derived(filterQueue(session, this.review, this.filter, this.threshold, this.skipped))
    session.onCommit(({ log }) => {
      if (log?.how !== 'draft') return
      this.filter = { kind: 'all' }
      this.skipped = []
      this.lastAction = ''
    })
    this.subject = $derived(this.findSubject())
    const question = $derived([this.subject?.concept.id, this.subject?.link?.parent].join())
    this.examined = $derived.by<ConceptId | undefined>(() => void question)
    this.position = $derived.by(() => {
      const { concept, link } = this.subject ?? {}
      return this.queue.findIndex(
        (item) => item.concept === concept?.id && item.link?.parent === link?.parent,
      )
    })
  }

  select(concept: ConceptId, parent?: ConceptId): void {
    app.selection = { concept, parent }
    if (this.position >= 0) this.place = this.position
  }

  /** Selects the item at an index of the queue, going round at its ends. */
  goTo(index: number): void {
    const item = this.queue.at(index % Math.max(1, this.queue.length))
    if (item) this.select(item.concept, item.link?.parent)
    else app.selection = undefined
  }

  step(by: 1 | -1): void {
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
    const rivals = this.subject?.rivals.map(({ parent }) => parent) ?? []
    this.examined = rivals[rivals.findIndex((parent) => parent === this.examined) + 1]
  }

  showOnly(filter: QueueFilter): void {
    this.filter = filter
    this.list = 'queue'
    this.goTo(0)
  }

  /** Edits the taxonomy. If that settles the item on screen, the next one takes its place. */
  edit(wanted: Edit | ((subject: Subject) => Edit | undefined)): Promise<void> {
    let reviewing: ConceptId | undefined
    let edit: Edit | undefined
    const plan = (): Edit | undefined => {
      reviewing = this.list === 'queue' && this.position >= 0 ? this.subject?.concept.id : undefined
      return (edit = typeof wanted === 'function' ? this.subject && wanted(this.subject) : wanted)
    }
    return applyEdit(this.session, plan, (step) => {
      this.announce(step)
      if (edit?.type === 'move')
        this.recentParents = [...new Set([edit.to, ...this.recentParents])].slice(0, 4)
      if (reviewing === undefined || edit?.type === 'add') return this.follow(step, edit)
      const next = this.queue.find(({ concept }) => concept === reviewing)
      if (next) app.selection = { concept: next.concept, parent: next.link?.parent }
      else this.goTo(this.place < this.queue.length ? this.place : 0)
    })
  }

  travel(direction: Direction): Promise<void> {
    return travel(this.session, direction, (step) => {
      this.announce(step)
      this.follow(step)
    })
  }

  private announce({ summary }: Step): void {
    this.lastAction = summary
    app.report = undefined
    notices.show()
  }

  /** Selects what the step was about or, if that is gone, the parent that it had. */
  private follow({ concept, changes }: Step, edit?: Edit): void {
    const { concepts } = this.session.hierarchy
    const parent = edit?.type === 'move' ? edit.to : edit?.type === 'accept' ? edit.parent : undefined
    if (concept === undefined) return
    if (concepts.has(concept)) return this.select(concept, parent)
    for (const { table, before } of changes) {
      if (table !== 'links' || before?.child !== concept || before.status === 'rejected') continue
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

  private findSubject(): Subject | undefined {
    const { hierarchy } = this.session
    const { selection } = app
    const concept = selection && hierarchy.concepts.get(selection.concept)
    if (!concept) return undefined
    const links = hierarchy.parentLinks(concept.id)
    return {
      concept,
      link: links.find(({ parent }) => parent === selection.parent) ?? mainLink(hierarchy, concept.id),
      rivals: openCandidates(hierarchy, concept.id)
        .filter((candidate) => !links.some(({ parent }) => parent === candidate.parent))
        .slice(0, rivalCount),
    }
  }
}

export const workbenchOf = perSession((session) => {
  const bench = new Workbench(session)
  new Learner(session, () => bench.subject?.concept.id).follow()
  return bench
})
