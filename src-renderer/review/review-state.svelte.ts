import type { FileRef } from '@core/io/file'
import type { Choice } from '@core/review/disputes'
import { reconcile, type Dispute, type Reconciliation } from '@core/review/reconcile'
import { newVerdicts, readReturns, withRivalsApart, type Return } from '@core/review/returns'
import type { Verdict } from '@core/taxonomy/verdict'
import { app } from '../state/app.svelte'
import { applyWithNotice } from '../state/editing'
import { runInForeground } from '../state/foreground'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'

/** Colleagues' files on their way into the project, and the questions that they leave. */
class ReviewState {
  /** Read, and not yet taken in. */
  staged = $state.raw<Return[]>([])
  /** The place in the queue. When a question is settled, the next takes it. */
  place = $state(0)
  readonly incoming: Verdict[]
  /** What the staged files and the verdicts that wait come to. */
  readonly outcome: Reconciliation
  readonly dispute: Dispute | undefined
  private isBusy = false

  constructor(private readonly session: Session) {
    this.incoming = $derived(newVerdicts(session.hierarchy, this.staged))
    this.outcome = $derived(reconcile(session.hierarchy, this.incoming))
    this.dispute = $derived(this.outcome.disputes[Math.min(this.place, this.outcome.disputes.length - 1)])
  }

  async chooseFiles(): Promise<void> {
    await this.stage(await window.espalier.chooseFiles('returns'))
  }

  async stage(files: FileRef[]): Promise<void> {
    const { session } = this
    const ownSteps = new Set((await session.log()).map(({ id }) => id))
    for (const file of files) {
      const returned = await runInForeground(`Reading ${file.name}`, 'readReturned', { file })
      if (!returned) return
      const [read] = readReturns(session.hierarchy, [returned], ownSteps)
      const isSame = (other: Return): boolean => JSON.stringify(other) === JSON.stringify(read)
      if (!this.staged.some(isSame)) this.staged = withRivalsApart([...this.staged, read])
      app.screen = 'review'
    }
  }

  rename(renamed: Return, reviewer: string): void {
    this.staged = withRivalsApart(
      this.staged.map((each) => (each === renamed ? { ...each, reviewer } : each)),
    )
  }

  drop(dropped: Return): void {
    this.staged = this.staged.filter((each) => each !== dropped)
  }

  async apply(): Promise<void> {
    await this.once(this.outcome.edit)
    this.staged = []
    this.place = 0
  }

  settle({ edit }: Choice): Promise<void> {
    return this.once(edit)
  }

  /** A second click must not decide a question that the curator has not seen. */
  private async once(edit: Choice['edit']): Promise<void> {
    if (this.isBusy) return
    this.isBusy = true
    await applyWithNotice(this.session, edit).finally(() => (this.isBusy = false))
  }
}

export const colleaguesOf = perSession((session) => new ReviewState(session))
