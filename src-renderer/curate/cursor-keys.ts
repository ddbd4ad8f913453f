import { rowAfterKey } from '../ui/list-keys'
import { gestureOf, indexOfPlace, type Place } from './selection'
import type { Workbench } from './workbench.svelte'

/** The keys that every view shares: arrows, with Shift for a range, and Ctrl+A. Answers whether it was one. */
export function moveCursor(
  bench: Workbench,
  event: KeyboardEvent,
  shown: Place[],
  key: string = event.key,
): boolean {
  const { concepts } = bench.session.hierarchy
  const places = shown.filter(({ concept }) => concepts.has(concept))
  if (places.length === 0) return false
  const isCommand = event.ctrlKey || event.metaKey
  const next = isCommand
    ? undefined
    : rowAfterKey(key, bench.cursor ? indexOfPlace(places, bench.cursor) : -1, places.length)
  if (next !== undefined) bench.pick(places[next], gestureOf(event), () => places)
  else if (isCommand && event.key.toLowerCase() === 'a') bench.selectAll(places)
  else return false
  event.preventDefault()
  return true
}
