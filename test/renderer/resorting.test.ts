import { expect, test, vi } from 'vitest'
import { relationOnBoard } from '../../src-renderer/board/board-relation'
import { resortingOf } from '../../src-renderer/board/resorting.svelte'
import { workbenchOf } from '../../src-renderer/curate/workbench.svelte'
import { sparedOn } from '../../src-renderer/curate/spared'
import { applyEdit } from '../../src-renderer/state/editing'
import { market } from '../support/market'
import { memorySession } from '../support/memory-session'

vi.mock('../../src-renderer/state/jobs')
vi.mock('../../src-renderer/storage/preferences')
vi.hoisted(() => {
  vi.stubGlobal('window', { espalier: { onJobProgress() {} }, matchMedia: () => new EventTarget() })
  vi.stubGlobal('navigator', { userAgent: '' })
})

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

test('a term dropped on another is its kind only where the names say so', async () => {
  const { session } = memorySession(market())
  for (const [concept, label] of [
    ['lime', 'green apples'],
    ['lemon', 'pineapple'],
  ])
    await applyEdit(session, { type: 'describe', concept, text: { label } })
  const bench = workbenchOf(session)
  const relations = () => ['lime', 'lemon'].map((concept) => relationOnBoard(bench, [{ concept }], 'apple'))
  expect(relations()).toEqual([undefined, undefined])
  bench.show('board')
  expect(relations()).toEqual(['kind', 'topic'])
})

test('a proposed group whose family is on screen is spared, though it has been emptied', async () => {
  const { session } = memorySession(market())
  const bench = workbenchOf(session)
  bench.show('families')
  bench.families.open('Oddments')
  await applyEdit(session, { type: 'move', child: 'milk', from: 'Oddments', to: 'Fruit' })
  expect(sparedOn(bench).frozen).toContain('Oddments')
})
