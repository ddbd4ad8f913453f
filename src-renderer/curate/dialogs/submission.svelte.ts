import { messageOf } from '@core/input-error'
import type { Edit } from '@core/taxonomy/edit'
import type { Workbench } from '../workbench.svelte'

/** A dialog's edit. The dialog closes once that is stored, and otherwise stays open with the reason. */
export class Submission {
  refusal = $state.raw<unknown>()
  private pending = false

  constructor(private readonly dialog: () => { bench: Workbench; onclose: () => void }) {}

  get message(): string | undefined {
    return this.refusal ? messageOf(this.refusal) : undefined
  }

  async submit(edit: Edit): Promise<void> {
    if (this.pending) return
    const { bench, onclose } = this.dialog()
    this.pending = true
    try {
      // Closing along with the edit spares the open dialog a redraw. An edit that changes nothing is not stored.
      let isClosed = false
      await bench.edit(edit, () => ((isClosed = true), onclose()))
      if (!isClosed) onclose()
    } catch (error) {
      this.refusal = error
    } finally {
      this.pending = false
    }
  }
}
