import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, it } from 'vitest'
import { withTermList } from '@core/project/format-1-terms'
import { readProjectFile } from '@core/project/project-file'
import { changesBetween } from '@core/taxonomy/changes-between'
import { withEstimatesInline } from '@core/taxonomy/estimates'
import type { Taxonomy } from '@core/taxonomy/model'
import { openFile } from '@main/host/files'
import { unpacked } from '../../support/memory-project'
import { linesOf, sketch } from '../../support/sketch'

const path = 'test/core/project/fixtures/format-1-instruments.espalier'

it('a project file of the first release opens whole', async () => {
  const file = readFileSync(path)
  const body = gunzipSync(file.subarray(file.indexOf(10) + 1))
  const [old, oldVersion] = body
    .toString()
    .split('\n', 2)
    .map((line) => JSON.parse(line))
  const read = async () => unpacked(await readProjectFile(openFile(path, 'instruments.espalier')))
  const { project, taxonomy, versions, log, attachments } = await read()

  const expectSame = (now: Taxonomy, then) => {
    const concepts = then.concepts.map((concept) => ({ ...concept, edited: undefined }))
    expect(changesBetween(withEstimatesInline(now), { ...then, concepts })).toEqual([])
  }
  expectSame(taxonomy, old.taxonomy)
  expectSame(versions[0].taxonomy, oldVersion.taxonomy)
  expect(project).toMatchObject(old.project)
  expect(versions).toMatchObject([{ name: 'Before lunch', entropyThreshold: 0.75 }])
  expect(log).toMatchObject(old.log)
  expect(log).toEqual((await read()).log)
  expect(body.subarray(-old.evidenceSizes[0][1]).equals(attachments[project.evidenceId!])).toBe(true)
})

const term = (label: string, included = true, ...synonyms: string[]) => ({ label, synonyms, included })
const names = (rows: { label: string; synonyms: string[] }[] = []) =>
  rows.map(({ label, synonyms }) => [label, ...synonyms].join('='))

it('a list that was never drafted becomes concepts and suggestions', () => {
  const terms = [
    term('Bass'),
    term('bass'),
    term('apple', true, 'pome'),
    term('apples'),
    term('study', false),
  ]
  const { concepts, suggestions } = withTermList(sketch([]), terms, new Set())
  expect(names(concepts)).toEqual(['Bass', 'bass', 'apple=pome', 'apples'])
  expect(names(suggestions)).toEqual(['study'])
})

it('a list that had drifted from its concepts doubles none, and brings back nothing', () => {
  const taxonomy = {
    ...sketch(['apple < fruit', 'lime < fruit', 'cattle < food', 'study <? food', 'pear < fruit'], {
      cattle: { formerLabels: ['beef'] },
      fruit: { removedSynonyms: ['produce'] },
    }),
    retired: [{ id: 'kale', label: 'kale' }],
  }
  const terms = [
    term('fruit', true, 'produce', 'fruits'),
    term('Apples'),
    term('Citrus aurantiifolia', true, 'lime'),
    term('beef'),
    term('kale'),
    term('plum'),
    term('study', false),
    term('pear', false),
  ]
  const migrated = withTermList(taxonomy, terms, new Set())
  expect(names(migrated.concepts).sort()).toEqual(
    ['apple=Apples', 'cattle', 'food', 'fruit=fruits', 'lime=Citrus aurantiifolia', 'pear', 'plum'].sort(),
  )
  expect(names(migrated.suggestions)).toEqual(['study'])
  expect(linesOf(migrated)).toEqual(['apple < fruit', 'cattle < food', 'lime < fruit', 'pear < fruit'])
})
