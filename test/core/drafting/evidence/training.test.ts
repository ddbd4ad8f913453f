import { randomLcg } from 'd3-random'
import { expect, test } from 'vitest'
import { Network } from '@core/drafting/evidence/network/network'
import { ensembleScorer } from '@core/drafting/evidence/network/scorer'
import { keeping } from '@core/drafting/evidence/training/branch'
import { catalogueOf } from '@core/drafting/evidence/training/catalogue'
import { countDocuments, indexCorpus } from '@core/drafting/evidence/training/corpus-index'
import { dealFolds, prepareLessons } from '@core/drafting/evidence/training/course'
import { defaultRecipe, train } from '@core/drafting/evidence/training/train'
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

test('scoring bytes in whole numbers agrees with the mean of the networks', () => {
  const random = randomLcg(2)
  const [width, rows] = [13, 7]
  const layer = (inputs, outputs, scale) => ({
    inputs,
    outputs,
    weights: Float32Array.from({ length: (inputs + 1) * outputs }, () => scale * (random() - 0.5)),
  })
  const members = [1, 2].map(() => [layer(width, 16, 0.01), layer(16, 8, 1)])
  const signals = Uint8Array.from({ length: width * rows }, () => 256 * random())
  const [a, b] = members.map((layers) => {
    const network = new Network(layers, rows)
    network.activations[0].set(signals)
    return network.forward(rows)
  })
  const scores = ensembleScorer(members, rows)(signals, rows)
  for (let at = 0; at < 8 * rows; at++) expect(scores[at]).toBeCloseTo((a[at] + b[at]) / 2, 3)
})

test('children of a term that is left out move up', () => {
  const kept = keeping(branch, (term) => ['food', 'apple', 'cheese', 'brie'].includes(labels[term]))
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
  const suites = [{ name: 'orchard', branches: [branch, { ...branch, name: 'again' }], documents }]
  const folds = dealFolds(suites, 2)
  const lessons = await prepareLessons(suites, folds, hostContext())
  const options = { hidden: [8], steps: 60, rate: 0.03, decay: 0.1, dropout: 0.1 }
  const run = () =>
    train(
      lessons,
      ({ branch }) => folds.get(branch.name),
      {
        folds: 2,
        first: { ...defaultRecipe.first, ...options },
        second: { ...defaultRecipe.second, ...options },
      },
      () => {},
    )
  const { model, scores } = run()
  expect(scores[0].accuracy).toBeGreaterThan(0.85)
  expect(run().model).toEqual(model)
}, 30_000)
