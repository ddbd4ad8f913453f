import {
  countFindings,
  type CheckName,
  type Finding,
  type FindingCounts,
  type Fix,
} from '@core/taxonomy/checks/finding'
import type { Edit } from '@core/taxonomy/edit'
import { applyWithNotice } from '../state/editing'
import { runJob } from '../state/jobs'
import { Latest } from '../state/latest.svelte'
import { attempt, notify } from '../state/notices.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'
import { sliceHierarchy } from '../state/sliced-taxonomy'

/** A project's findings, worked out on a utility process. */
class LiveChecks {
  readonly findings = new Latest<Finding[]>()
  readonly counts = new Latest<FindingCounts>()
  /** The check that the curator picked. */
  chosen = $state<CheckName>()
  private checked = { revision: -1, done: Promise.resolve() }
  private fixing = false

  constructor(private readonly session: Session) {
    // Before a draft, every term counted as unplaced.
    session.onCommit(({ log }) => log?.how === 'draft' && (this.counts.value = undefined))
  }

  refresh(): Promise<void> {
    const { revision, hierarchy } = this.session
    if (this.checked.revision !== revision) {
      const done = this.findings.request(async () =>
        runJob('check', { taxonomy: await sliceHierarchy(hierarchy) }),
      )
      this.checked = { revision, done }
    }
    return this.checked.done
  }

  /** Takes the counts from the findings where those are up to date. */
  recount(): Promise<void> {
    return this.counts.request(async () => {
      const { revision, hierarchy } = this.session
      if (this.checked.revision !== revision)
        return runJob('countFindings', { taxonomy: await sliceHierarchy(hierarchy) })
      await this.checked.done
      return countFindings(this.findings.value ?? [])
    })
  }

  /** Findings of an earlier state would offer fixes that no longer fit. */
  dropStale(): void {
    if (this.checked.revision !== this.session.revision) this.findings.value = undefined
  }

  fix({ edit }: Fix): Promise<void> {
    return this.apply(async () => edit)
  }

  fixAll(check: CheckName): Promise<void> {
    return this.apply(async () => {
      const batch = await runJob('planFixAll', {
        taxonomy: await sliceHierarchy(this.session.hierarchy),
        check,
      })
      if (batch.edits.length === 0)
        notify('None of these can be fixed in bulk. Try one, to see what stands in its way.')
      return batch
    })
  }

  /** Until the findings are fresh again, a second click would repeat a fix that is already made. */
  private async apply(plan: () => Promise<Edit>): Promise<void> {
    if (this.fixing) return
    this.fixing = true
    await attempt(async () => applyWithNotice(this.session, await plan()))
    await this.refresh()
    this.fixing = false
  }
}

export const checksOf = perSession((session) => new LiveChecks(session))
