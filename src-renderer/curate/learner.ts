import { decisionsOf } from '@core/drafting/decisions'
import type { Ranking } from '@core/taxonomy/ranking'
import { messageOf } from '@core/input-error'
import type { ConceptId } from '@core/taxonomy/model'
import { rankingChanges } from '@core/taxonomy/ranking-changes'
import { runJob } from '../state/jobs'
import { notices } from '../state/notices.svelte'
import type { Session } from '../state/session.svelte'
import { readEvidence } from '../storage/project-store'

/**
 * In milliseconds. It lets the next link and the graph be drawn first. A large taxonomy waits for a longer pause,
 * since the next decision would outdate its re-ranking half way.
 */
const delayFor = (concepts: number): number => 120 + concepts / 15
/** A confidence that moves by less is not worth a write. */
const tolerance = 0.02

/** Re-ranks the undecided concepts in the background after each decision. */
export class Learner {
  private timer?: ReturnType<typeof setTimeout>
  private lastRun = Promise.resolve()
  private hasFailed = false

  /** `onScreen` names the concept that must stay as it is. */
  constructor(
    private readonly session: Session,
    private readonly onScreen: () => ConceptId | undefined,
  ) {}

  follow(): void {
    this.session.onCommit(({ log, changes }) => {
      if (changes?.length && log && log.how !== 'draft' && log.how !== 'version') this.schedule()
    })
  }

  private schedule(): void {
    clearTimeout(this.timer)
    const { revision } = this.session
    this.timer = setTimeout(() => {
      this.lastRun = this.lastRun.then(() => this.learn(revision)).catch((error) => this.report(error))
    }, delayFor(this.session.hierarchy.concepts.size))
  }

  /** A result for an earlier revision is dropped: the decision that outdated it has asked for another. */
  private async learn(revision: number): Promise<void> {
    const { session } = this
    if (session.revision !== revision) return
    const ranking = await this.rerank()
    await session.commit(() => {
      if (!ranking || session.revision !== revision) return undefined
      const changes = rankingChanges(session.hierarchy, ranking, {
        frozen: new Set([this.onScreen() ?? '']),
        tolerance,
      })
      return { changes, background: true, onStored: () => session.history.noteReranking(changes) }
    })
    this.hasFailed = false
  }

  private async rerank(): Promise<Ranking | undefined> {
    const { id, evidenceId: key, settings } = this.session.project
    if (!key) return undefined
    const request = { key, decisions: decisionsOf(this.session.hierarchy), maxEntropy: settings.maxEntropy }
    let answer = await runJob('rerank', request)
    // The process keeps the evidence, so it is sent only to a new one.
    if ('missing' in answer)
      answer = await runJob('rerank', { ...request, evidence: await readEvidence(id, key) })
    return 'ranking' in answer ? answer.ranking : undefined
  }

  private report(error: unknown): void {
    const text = `Your decision is saved, but the other links were not re-ranked. ${messageOf(error)}`
    if (!this.hasFailed) notices.show({ text, tone: 'danger' })
    this.hasFailed = true
  }
}
