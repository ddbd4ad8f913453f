import type { CheckName, Finding, Fix } from '@core/taxonomy/checks/finding'
import type { Edit } from '@core/taxonomy/edit'
import type { Step } from '@core/taxonomy/plan-edit'
import { applyEdit, travel } from '../state/editing'
import { runJob } from '../state/jobs'
import { Latest } from '../state/latest.svelte'
import { leanTaxonomy } from '../state/lean-taxonomy'
import { attempt, notify } from '../state/notices.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'

/** A project's findings, worked out on a utility process. */
class LiveChecks {
  readonly findings = new Latest<Finding[]>()
  /** The check that the curator picked. */
  chosen = $state<CheckName>()
  private checked = { revision: -1, done: Promise.resolve() }
  private fixing = false

  constructor(private readonly session: Session) {}

  refresh(): Promise<void> {
    const { revision } = this.session
    if (this.checked.revision !== revision) {
      const done = this.findings.request(() =>
        runJob('check', { taxonomy: leanTaxonomy(this.session.taxonomy()) }),
      )
      this.checked = { revision, done }
    }
    return this.checked.done
  }

  fix({ edit }: Fix): Promise<void> {
    return this.apply(async () => edit)
  }

  fixAll(check: CheckName): Promise<void> {
    return this.apply(async () => {
      const batch = await runJob('planFixAll', { taxonomy: leanTaxonomy(this.session.taxonomy()), check })
      if (batch.edits.length === 0)
        notify('None of these can be fixed in bulk. Try one, to see what stands in its way.')
      return batch
    })
  }

  /** Until the findings are fresh again, a second click would repeat a fix that is already made. */
  private async apply(plan: () => Promise<Edit>): Promise<void> {
    if (this.fixing) return
    this.fixing = true
    const { session } = this
    const offerUndo = (step: Step): void =>
      notify(`${step.summary}.`, {
        label: 'Undo',
        run: () => session.history.next('undo') === step && travel(session, 'undo'),
      })
    await attempt(async () => applyEdit(session, await plan(), offerUndo))
    await this.refresh()
    this.fixing = false
  }
}

export const checksOf = perSession((session) => new LiveChecks(session))
