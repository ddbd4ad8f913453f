import { randomLcg } from 'd3-random'
import { expect, test } from 'vitest'
import { Network } from '@core/drafting/evidence/network/network'
import { DotProducts } from '@core/drafting/evidence/network/dot-products'
import { countDocuments } from '@core/drafting/evidence/text/corpus-counts'
import { catalogueOf } from '@core/drafting/evidence/training/catalogue'
import { indexCorpus } from '@core/drafting/evidence/training/corpus-index'
import { readSignals } from '@core/drafting/evidence/training/examples'
import { keeping } from '@core/drafting/evidence/training/gold-list'
import { defaultRecipe, train } from '@core/drafting/evidence/training/train'
import { dot, vectorAt } from '@core/meaning/vectors'
import { hostContext } from '../../../support/host'
import { classes, documents, labels } from './orchard'

const terms = labels.map((label) => ({ label, synonyms: [] }))
const classOf = (label) =>
  Object.keys(classes).find((name) => classes[name].members.includes(label)) ?? 'food'
const branch = {
  name: 'food',
  terms,
  parents: labels.map((label) => (label === 'food' ? [] : [labels.indexOf(classOf(label))])),
}

test('the kernel scores rows as plain arithmetic does', () => {
  const random = randomLcg(1)
  const layers = [
    [13, 16],
    [16, 8],
  ].map(([inputs, outputs]) => ({
    inputs,
    outputs,
    weights: Float32Array.from({ length: (inputs + 1) * outputs }, () => random() - 0.5),
  }))
  const rows = Array.from({ length: 7 }, () => Array.from({ length: 13 }, random))
  const network = new Network(layers, rows.length)
  network.activations[0].set(rows.flat())
  const through = (row, { outputs, weights }) =>
    Array.from({ length: outputs }, (_, unit) =>
      [...row, 1].reduce((sum, value, input) => sum + value * weights[input * outputs + unit], 0),
    )
  const scores = network.forward(rows.length)
  rows
    .flatMap((row) =>
      through(
        through(row, layers[0]).map((value) => Math.max(0, value)),
        layers[1],
      ),
    )
    .forEach((expected, at) => expect(scores[at]).toBeCloseTo(expected, 4))
})

test('dot products in SIMD are those of plain arithmetic', () => {
  const random = randomLcg(2)
  const dimensions = 5
  const [queries, targets] = [70, 11].map((rows) => ({
    dimensions,
    values: Float32Array.from({ length: rows * dimensions }, () => random() - 0.5),
  }))
  const visited = []
  new DotProducts(targets).forEach(queries, [2, 70], (row, products) => {
    visited.push(row)
    expect(products).toHaveLength(11)
    products.forEach((product, at) =>
      expect(product).toBeCloseTo(dot(vectorAt(queries, row), vectorAt(targets, at)), 5),
    )
  })
  expect(visited).toHaveLength(68)
})

test('children of a term that is left out move up', () => {
  const kept = keeping(
    branch,
    ['food', 'apple', 'cheese', 'brie'].map((label) => labels.indexOf(label)),
  )
  expect(kept.parents).toEqual([[], [0], [0], [2]])
})

test('counts cut out of a larger list are those of the list itself', async () => {
  const some = terms.filter((_, at) => at % 3 > 0)
  const [cut, own] = [(await indexCorpus(documents, terms))(some), await countDocuments(documents, some)]
  expect([cut.documentCounts, cut.pairs, cut.tally.passages]).toEqual([
    own.documentCounts,
    own.pairs,
    own.tally.passages,
  ])
})

test('a catalogue mentions the terms, but no longer says what they are', async () => {
  const catalogue = await catalogueOf(branch, documents, randomLcg(1))
  const counts = await countDocuments(catalogue, terms)
  expect(counts.documentCounts.filter((count) => count > 0).length).toBeGreaterThan(0.8 * terms.length)
  const says = ({ text }) => /cheddar is a cheese/.test(text)
  expect([documents.some(says), catalogue.some(says)]).toEqual([true, false])
})

test('training learns a field, and gives the same model each time', async () => {
  const subjects = [0, 1].map((fold) => ({
    language: 'en',
    fold,
    hierarchy: branch,
    benchmarks: [{ suite: 'orchard', list: branch }],
  }))
  const lists = []
  for await (const list of readSignals({ subjects, documents }, {}, {}, hostContext())) lists.push(list)
  const brief = { hidden: [8], steps: 50, rate: 0.03, decay: 0.1 }
  const recipe = Object.fromEntries(
    Object.entries(defaultRecipe).map(([stage, options]) => [stage, { ...options, ...brief }]),
  )
  const { networks, scores } = train(lists, recipe, () => {})
  expect(scores[0].forced).toBeGreaterThan(0.85)
  expect(train(lists, recipe, () => {}).networks).toEqual(networks)
}, 30_000)
