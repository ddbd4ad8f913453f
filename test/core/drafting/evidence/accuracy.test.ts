import { mean } from 'd3-array'
import { describe, expect, test } from 'vitest'
import { noDecisions } from '@core/drafting/decisions'
import { gatherEvidence } from '@core/drafting/evidence/gather'
import { conceptsAround } from '@core/drafting/evidence/neighbourhood'
import { rankEvidence } from '@core/drafting/evidence/rank'
import { openEncoder } from '@core/meaning/encoder'
import { kitchenTerms } from '../../../support/advice'
import { hostContext } from '../../../support/host'
import { model, parentsOf } from './orchard'
import { flat, open, rooted } from './suite'

const context = hostContext({ threads: 1 })
const encoder = await openEncoder(context, 'default')
const conceptsOf = (labels) => labels.map((label) => ({ id: label, label, synonyms: [] }))
const gather = (labels, tools) =>
  gatherEvidence({ concepts: conceptsOf(labels), language: 'en', dictionary: true, ...tools }, model, context)
const rank = (evidence, options = {}, decisions = {}) =>
  rankEvidence(evidence, model, { ...noDecisions(), ...decisions }, options)
const linksOf = (ranking) => Object.entries(parentsOf(ranking)).filter(([, parent]) => parent)

describe.each([
  { name: 'the encoder and the dictionary', tools: { encoder }, least: 0.62 },
  { name: 'the encoder alone', tools: { encoder, dictionary: false }, least: 0.35 },
  { name: 'the dictionary alone', tools: {}, least: 0.55 },
])('from $name', ({ tools, least }) => {
  test(`whole branches get ${least} of their parents or more`, async () => {
    const accuracies = []
    for (const { labels, parents } of rooted) {
      const drafted = parentsOf(rank(await gather(labels, tools), { forced: true }))
      accuracies.push(mean(parents, ([child, parent]) => +(drafted[child] === parent)))
    }
    expect(mean(accuracies)).toBeGreaterThan(least)
  })
})

test('a whole branch is found to have its root', async () => {
  for (const { labels, root } of rooted) {
    const ranking = rank(await gather(labels, { encoder }))
    expect(ranking.conceptIds[ranking.root]).toBe(root)
  }
})

test('an open list has no root, and gets mostly right links, with the rest left unplaced', async () => {
  const evidence = await gather(open.labels, { encoder })
  const ranking = rank(evidence)
  const right = linksOf(ranking).filter(([child, parent]) => open.parents.get(child) === parent)
  expect(ranking.root).toBe(-1)
  expect(right.length / linksOf(ranking).length).toBeGreaterThan(0.7)
  expect(right.length / open.parents.size).toBeGreaterThan(0.6)
  expect(linksOf(rank(evidence, { forced: true })).length).toBeGreaterThan(0.9 * open.labels.length)
})

test('a flat list gets next to no links, unless the user names a root', async () => {
  const evidence = await gather([...flat, 'goods'], { encoder })
  const named = rank(evidence, { root: 'goods' })
  expect(named.conceptIds[named.root]).toBe('goods')
  expect(linksOf(named).filter(([, parent]) => parent === 'goods').length).toBeGreaterThan(0.8 * flat.length)
  const alone = rank(await gather(flat, { encoder }))
  expect(linksOf(alone).length).toBeLessThan(3)
  expect(mean(alone.noParent)).toBeGreaterThan(0.6)
})

test('one decision leaves the links of other subjects as they were', async () => {
  const evidence = await gather(open.labels, { encoder })
  const before = parentsOf(rank(evidence))
  const after = parentsOf(
    rank(evidence, {}, { accepted: [{ child: 'tandems', parent: 'cars', teach: true }] }),
  )
  const others = open.labels.filter((label) => !rooted[0].parents.has(label))
  expect(others.filter((label) => before[label] !== after[label])).toEqual([])
})

test('the largest class of a short list does not take the other subjects', async () => {
  const parents = parentsOf(rank(await gather(kitchenTerms, { encoder })))
  expect(parents).toMatchObject({ apple: 'fruit', cheese: undefined, knife: undefined, kettle: undefined })
})

test('two top concepts leave no root', async () => {
  const ranking = rank(await gather(rooted[0].labels, { encoder }), {}, { tops: ['aircraft', 'watercraft'] })
  expect(ranking.root).toBe(-1)
})

test('new terms are placed in a large taxonomy from the concepts around them', async () => {
  const fresh = { catamarans: 'boats', 'credit card fraud': 'fraud', 'rain clouds': 'clouds' }
  const parents = new Map(rooted.flatMap(({ parents }) => [...parents]))
  for (let part = 0; part < 1500; part++) parents.set(String(part), 'numbers')
  const tops = [...rooted.map(({ root }) => root), 'numbers']
  const accepted = [...parents].map(([child, parent]) => ({ child, parent, teach: true }))
  const all = conceptsOf([...tops, ...parents.keys(), ...Object.keys(fresh)])
  const around = await conceptsAround(all, { ...noDecisions(), accepted, tops }, encoder)
  expect(around.length).toBeLessThan(150)
  const evidence = await gather(
    around.map(({ label }) => label),
    { encoder },
  )
  expect(Object.fromEntries(linksOf(rank(evidence, {}, { accepted, tops })))).toEqual(fresh)
}, 20_000)
