import { messageOf } from '@core/input-error'

export interface Notice {
  text: string
  /** An error stays until it is dismissed or replaced. */
  tone: 'info' | 'danger'
  action?: { label: string; run: () => unknown }
}

const secondsShown = 6

class Notices {
  current = $state.raw<Notice>()
  private timer?: ReturnType<typeof setTimeout>

  show(notice?: Notice): void {
    clearTimeout(this.timer)
    this.current = notice
    if (notice?.tone === 'info') this.timer = setTimeout(() => this.show(), secondsShown * 1000)
  }
}

export const notices = new Notices()

export function notify(text: string, action?: Notice['action']): void {
  notices.show({ text, tone: 'info', action })
}

/** Runs what the user asked for. If it fails, they are told why, and the answer is `undefined`. */
export async function attempt<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await work()
  } catch (error) {
    notices.show({ text: messageOf(error), tone: 'danger' })
    return undefined
  }
}
