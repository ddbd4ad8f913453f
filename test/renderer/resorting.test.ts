import { expect, test } from 'vitest'
import { resortingOf } from '../../src-renderer/board/resorting.svelte'
import { applyEdit } from '../../src-renderer/state/editing'
import { market } from '../support/market'
import { memorySession } from '../support/memory-session'

test('on the board, a placed term moves only into a new heading, and is offered after a move', async () => {
  const { session } = memorySession(market())
  const resorting = resortingOf(session)
  await applyEdit(session, { type: 'move', child: 'plum', from: 'Greens', to: 'Fruit' })
  const afterMove = resorting.takeRanking()
  expect([afterMove('kale', 'Fruit'), afterMove('leek', 'Greens')]).toEqual([false, false])
  expect([resorting.destination, ...resorting.followers]).toEqual(['Fruit', 'kale'])

  await applyEdit(session, { type: 'add', label: 'Dairy', heading: true })
  const [dairy] = resorting.newHeadings
  const afterHeading = resorting.takeRanking()
  expect([afterHeading('milk', dairy), afterHeading('kale', 'Fruit')]).toEqual([true, false])
  expect(resorting.followers.size).toBe(0)
  expect(resorting.takeRanking()('milk', dairy)).toBe(false)
})
