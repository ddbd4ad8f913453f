import { expect, test, vi } from 'vitest'
import { asRedraft } from '@core/project/commits'
import { Learner } from '../../src-renderer/curate/learner'
import { applyEdit, travel } from '../../src-renderer/state/editing'
import { runJob } from '../../src-renderer/state/jobs'
import { memorySession } from '../support/memory-session'
import { linesOf, sketch } from '../support/sketch'

vi.mock('../../src-renderer/state/jobs')
vi.mock('../../src-renderer/storage/preferences')
vi.hoisted(() => {
  vi.stubGlobal('window', { espalier: { onJobProgress() {} }, matchMedia: () => new EventTarget() })
  vi.stubGlobal('navigator', { userAgent: '' })
})

const pearUnderTree = {
  conceptIds: ['pear', 'tree'],
  parent: Int32Array.of(1, -1),
  confidence: Float64Array.of(0.7, NaN),
  entropy: Float64Array.of(0.5, NaN),
  similarity: Float64Array.of(NaN, NaN),
  candidateStarts: new Int32Array(3),
  candidateParents: new Int32Array(),
  candidateProbabilities: new Float64Array(),
}

/** A decision on the apple, after which re-ranking has moved the pear. */
async function afterReranking() {
  const { session } = memorySession(sketch(['apple <? fruit', 'pear <? fruit', 'tree']))
  await session.update({ evidenceId: 'evidence' })
  const learner = new Learner(session, () => ({}))
  learner.follow()
  const settled = async () => {
    await vi.waitFor(() => expect(learner.busy).toBe(false))
    return linesOf(session.taxonomy()).filter((line) => line.includes('<'))
  }
  vi.mocked(runJob).mockResolvedValueOnce({ ranking: pearUnderTree, lines: [] }).mockResolvedValue({})
  await applyEdit(session, { type: 'accept', child: 'apple', parent: 'fruit' })
  expect(await settled()).toEqual(['apple < fruit', 'pear <? tree'])
  return { session, settled }
}

test('undo takes back the re-ranking that followed the step', async () => {
  const { session, settled } = await afterReranking()
  await travel(session, 'undo')
  expect(await settled()).toEqual(['apple <? fruit', 'pear <? fruit'])
})

test('undo leaves the proposals of a redraft that came since', async () => {
  const { session, settled } = await afterReranking()
  await session.commit(() => ({
    ...asRedraft(session),
    changes: [{ table: 'links', after: { child: 'tree', parent: 'fruit', status: 'proposed' } }],
    log: { how: 'draft', summary: 'Redrafted' },
  }))
  await travel(session, 'undo')
  expect(await settled()).toEqual(['apple <? fruit', 'pear <? tree', 'tree <? fruit'])
})
