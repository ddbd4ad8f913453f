import { expect, it, vi } from 'vitest'
import { applyEdit, travel } from '../../src-renderer/state/editing'
import { restoreVersion, saveVersion } from '../../src-renderer/state/versions'
import { memorySession } from '../support/memory-session'
import { linesOf, sketch } from '../support/sketch'

const blood = sketch(['Plasma <? Blood', 'Serum <? Blood'], {
  Blood: { translations: { de: { label: 'Blut' } } },
})
const accept = (child: string) => ({ type: 'accept', child, parent: 'Blood' }) as const

it('shows a change only once it is stored, and plans each commit after the last', async () => {
  const { session, store } = memorySession(blood)
  const seen: string[][] = []
  vi.spyOn(store, 'write').mockImplementation(async (write) => {
    await new Promise((resolve) => setTimeout(resolve))
    seen.push(linesOf(session.taxonomy()))
    store.put(write)
  })
  const next = () => accept([...session.hierarchy.links()].find(({ status }) => status === 'proposed')!.child)
  void applyEdit(session, next)
  void applyEdit(session, next)
  await session.settled()
  expect(seen).toEqual([linesOf(blood), ['Plasma < Blood', 'Serum <? Blood']])
  expect(linesOf(session.taxonomy())).toEqual(['Plasma < Blood', 'Serum < Blood'])
})

it('is unchanged by a write that fails, and goes on', async () => {
  const { session, store, restart } = memorySession(blood)
  await applyEdit(session, accept('Plasma'))
  const fail = () => vi.spyOn(store, 'write').mockRejectedValueOnce(new Error('full'))
  for (const work of [
    () => applyEdit(session, accept('Serum')),
    () => saveVersion(session, 'A', ''),
    () => travel(session, 'undo'),
  ]) {
    fail()
    await expect(work()).rejects.toThrow('full')
  }
  expect([session.revision, session.versions]).toEqual([1, []])
  await saveVersion(session, 'B', '')
  await travel(session, 'undo')
  expect(linesOf(restart().taxonomy())).toEqual(linesOf(blood))
  await restoreVersion(session, session.versions[0])
  expect(linesOf(restart().taxonomy())).toEqual(['Plasma < Blood', 'Serum <? Blood'])
})

it('writes nothing once the project has been opened again', async () => {
  const { session, store } = memorySession(blood)
  const before = store.read()
  store.closed = true
  await session.commit(() => ({
    changes: [{ table: 'estimates', after: { id: 'Blood' } }],
    background: true,
  }))
  await expect(applyEdit(session, accept('Plasma'))).rejects.toThrow('has been closed')
  expect(store.read()).toEqual(before)
})

it('changes no text with the languages of display and of matching', async () => {
  const { session, restart } = memorySession(blood)
  await session.update({ displayLanguage: 'de', matchLanguage: 'de' })
  for (const each of [session, restart()]) {
    expect(each.hierarchy.label('Blood')).toBe('Blut')
    expect(each.taxonomy()).toMatchObject(blood)
  }
})
