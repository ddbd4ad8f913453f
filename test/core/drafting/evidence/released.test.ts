import { expect, test } from 'vitest'
import { noDecisions } from '@core/drafting/decisions'
import { canRank, packEvidence, unpackEvidence } from '@core/drafting/evidence/evidence'
import { explainLink } from '@core/drafting/evidence/explain'
import { rankEvidence } from '@core/drafting/evidence/rank'
import { readProjectFile } from '@core/project/project-file'
import { openFile } from '@main/host/files'
import { evidenceOf, model } from './orchard'

test('evidence that the first release stored gives its reasons and sentences, and is not ranked again', async () => {
  const path = 'test/core/project/fixtures/format-1-instruments.espalier'
  const { project, attachments } = await readProjectFile(openFile(path, 'instruments.espalier'))
  const evidence = unpackEvidence(attachments[project.evidenceId])
  const idOf = (label) => evidence.conceptIds[evidence.labels.indexOf(label)]
  const { reasons, sentences } = explainLink(evidence, idOf('acoustic guitar'), idOf('guitar'))
  expect(reasons).toContain('Its label is a narrower form of “guitar”.')
  const cello = explainLink(evidence, idOf('cello'), idOf('stringed instrument'))
  expect(cello.reasons.join()).toMatch(/occurs in/)
  expect([...sentences, ...cello.sentences].map(({ text, child }) => text.slice(...child))).toContain('cello')
  expect(canRank(evidence, model)).toBe(false)
  expect(() => rankEvidence(evidence, model, noDecisions())).toThrow(/Redraft/)
})

test('stored evidence names its model, and no other ranks it', async () => {
  const evidence = unpackEvidence(packEvidence(await evidenceOf()))
  expect([canRank(evidence, model), canRank(evidence, { id: 'another' })]).toEqual([true, false])
})
