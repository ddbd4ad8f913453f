import { withoutUntouchedGroups } from '@core/drafting/advice/withdrawal'
import { decisionsOf } from '@core/drafting/decisions'
import { messageOf } from '@core/input-error'
import type { Change } from '@core/taxonomy/change'
import { levelCount, mostForLevels } from '@core/taxonomy/levels'
import type { Ranking } from '@core/taxonomy/ranking'
import { rankingChanges, type RankingOptions } from '@core/taxonomy/ranking-changes'
import { rankingReversal } from '@core/taxonomy/ranking-reversal'
import { settledRoot } from '@core/taxonomy/top-level'
import { runJob } from '../state/jobs'
import { notices, notify } from '../state/notices.svelte'
import type { Session } from '../state/session.svelte'
import { draftStatusOf } from '../drafting/draft-status.svelte'

/**
 * In milliseconds. It lets the next link and the graph be drawn first. A large taxonomy waits for a longer pause,
 * since the next decision would outdate its re-ranking half way.
 */
const delayFor = (concepts: number): number => 120 + concepts / 15
/** A confidence that moves by less is not worth a write. */
const tolerance = 0.02
const stepsRemembered = 30
/** A taxonomy of no more levels is meant to be shallow, so re-ranking adds none. */
const shallow = 3

/** Re-ranks the undecided concepts in the background after each decision. */
export class Learner {
  private timer?: ReturnType<typeof setTimeout>
  private lastRun = Promise.resolve()
  private requests = 0
  private hasFailed = false
  /** On the advice, such as that the curator's decisions have cost it its trust. */
  private lastRemarks = ''
  /** Advice came or went. The curator then expects the whole draft to change, on screen too. */
  private hasNewAdvice = false
  /** By undo step, the re-rankings that followed from it. */
  private readonly aftermath = new Map<string, Change[]>()
  private hasLostAdvice = false
  private readonly status: ReturnType<typeof draftStatusOf>

  /** `spared` says what must stay as it is, since the curator is looking at it. */
  constructor(
    private readonly session: Session,
    private readonly spared: () => Pick<RankingOptions, 'frozen' | 'mayMove'>,
  ) {
    this.status = draftStatusOf(session)
  }

  get busy(): boolean {
    return this.status.isReranking
  }

  follow(): void {
    this.session.onCommit(({ log, changes }) => {
      if (!changes?.length || !log) return
      if (log.how === 'draft' || log.how === 'version') {
        // All the proposals are new, so an undo has none to take back.
        this.aftermath.clear()
        return this.cancel()
      }
      const reranked = log.how === 'undo' ? this.aftermath.get(log.reverses!.id) : undefined
      if (reranked) return this.takeBack(log.reverses!.id, reranked, changes)
      this.hasNewAdvice ||= changes.some(({ table }) => table === 'advice')
      this.hasLostAdvice ||= changes.some(({ table, after }) => table === 'advice' && !after)
      this.schedule()
    })
  }

  /** Re-sorting is conservative, so ranking anew would not by itself give the draft from before the step. */
  private takeBack(step: string, reranked: Change[], undo: Change[]): void {
    const { session } = this
    this.aftermath.delete(step)
    session
      .commit(() => ({ changes: rankingReversal(session.hierarchy, reranked, undo), background: true }))
      .catch((error) => this.report(error))
    this.schedule()
  }

  private remember(changes: Change[]): void {
    const step = this.session.history.next('undo')?.id
    if (step === undefined) return
    this.aftermath.set(step, [...(this.aftermath.get(step) ?? []), ...changes])
    if (this.aftermath.size > stepsRemembered) this.aftermath.delete([...this.aftermath.keys()][0])
  }

  private cancel(): void {
    clearTimeout(this.timer)
    this.requests++
    this.hasNewAdvice = this.hasLostAdvice = this.status.isReranking = false
  }

  private schedule(): void {
    clearTimeout(this.timer)
    const request = ++this.requests
    const isCurrent = (): boolean => request === this.requests
    this.status.isReranking = true
    this.timer = setTimeout(() => {
      this.lastRun = this.lastRun
        .then(() => this.learn(isCurrent))
        .catch((error) => this.report(error))
        .then(() => (isCurrent() ? this.cancel() : undefined))
    }, delayFor(this.session.hierarchy.estimates.size))
  }

  /** An outdated result is dropped: the decision that outdated it has asked for another. */
  private async learn(isCurrent: () => boolean): Promise<void> {
    const { session } = this
    if (!isCurrent()) return
    const ranking = await this.rerank()
    await session.commit(() => {
      if (!ranking || !isCurrent()) return undefined
      const spared = this.hasNewAdvice ? {} : this.spared()
      const levels =
        this.hasNewAdvice || session.hierarchy.concepts.size > mostForLevels
          ? Infinity
          : Math.max(2, levelCount(session.hierarchy))
      const mostLevels = levels <= shallow ? levels : undefined
      const changes = rankingChanges(session.hierarchy, ranking, { ...spared, tolerance, mostLevels })
      return { changes, background: true, onStored: () => this.remember(changes) }
    })
    this.hasFailed = false
  }

  private async rerank(): Promise<Ranking | undefined> {
    const { hierarchy, project } = this.session
    const key = project.evidenceId
    if (!key || key === this.status.outdatedEvidence) return undefined
    const decisions = decisionsOf(hierarchy)
    const request = {
      key,
      decisions: this.hasLostAdvice ? withoutUntouchedGroups(decisions) : decisions,
      advice: [...hierarchy.advice.values()],
      root: settledRoot(hierarchy),
      mayPropose: this.hasNewAdvice,
      maxEntropy: project.settings.maxEntropy,
    }
    let answer = await runJob('rerank', request)
    // The process keeps the evidence, so it is sent only to a new one.
    if ('missing' in answer)
      answer = await runJob('rerank', { ...request, evidence: await this.session.attachment(key) })
    if ('outdated' in answer) this.status.outdatedEvidence = key
    if (!('ranking' in answer)) return undefined
    const remarks = answer.lines.join(' ')
    if (remarks && remarks !== this.lastRemarks) notify(remarks)
    this.lastRemarks = remarks
    return answer.ranking
  }

  private report(error: unknown): void {
    const text = `Your decision is saved, but the other links were not re-ranked. ${messageOf(error)}`
    if (!this.hasFailed) notices.show({ text, tone: 'danger' })
    this.hasFailed = true
  }
}
