import { messageOf } from '@core/input-error'

/** The answer to the latest request. One is worked out at a time, and those overtaken meanwhile are dropped. */
export class Latest<Result> {
  /** The last answer, which stays on show while the next is worked out. */
  value = $state.raw<Result>()
  error = $state<string>()
  busy = $state(false)
  private waiting?: () => Promise<Result>
  private working?: Promise<void>

  /** Settles when no request is left. `work` starts later, so an effect that asks does not track what it reads. */
  request(work: () => Promise<Result>): Promise<void> {
    this.waiting = work
    return (this.working ??= Promise.resolve().then(() => this.drain()))
  }

  private async drain(): Promise<void> {
    this.busy = true
    for (let work; (work = this.waiting);) {
      this.waiting = undefined
      try {
        const value = await work()
        if (!this.waiting) [this.value, this.error] = [value, undefined]
      } catch (error) {
        if (!this.waiting) [this.value, this.error] = [undefined, messageOf(error)]
      }
    }
    this.busy = false
    this.working = undefined
  }
}
