import type { Scope } from '@core/drafting/advice/scope'
import { perSession } from '../state/per-session.svelte'

interface Choices {
  scope: Scope['type']
  route: 'hand' | 'server'
  purpose: string
  found: boolean
  /** Pasted, and not yet used. */
  answer: string
}

/** What the adviser's dialog remembers while the project is open. Only found terms leave suggestions behind. */
export const choicesOf = perSession((session): Choices => {
  const choices: Choices = $state({
    scope: 'all',
    route: 'hand',
    purpose: '',
    answer: '',
    found: session.hierarchy.suggestions.size > 0,
  })
  return choices
})
