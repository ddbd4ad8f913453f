import type { Progress } from '@core/runtime/context'
import { percent } from '@core/wording'

const eraseLine = '\r\x1b[K'
let shown = false

/** One line on standard error, redrawn in place. Logs and pipes get none. */
export function showProgress({ stage, share, secondsLeft }: Progress): void {
  if (!process.stderr.isTTY) return
  const done = share === undefined ? '…' : ` ${percent(share)}`
  const left = secondsLeft === undefined ? '' : `, about ${duration(secondsLeft)} left`
  process.stderr.write(eraseLine + `${stage}${done}${left}`.slice(0, (process.stderr.columns || 80) - 1))
  shown = true
}

export function clearProgress(): void {
  if (shown) process.stderr.write(eraseLine)
  shown = false
}

function duration(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`
}
