import { expect, test } from 'vitest'
import { evaluate } from '@core/evaluation/gold/evaluate'
import { rerankingEffect } from '@core/evaluation/gold/sweep'
import { align } from '@core/taxonomy/alignment'
import { emptyTaxonomy } from '@core/taxonomy/defaults'
import type { Taxonomy } from '@core/taxonomy/model'

/** "b<a" is an accepted link; "b<a:0.3" a proposed one with that entropy. */
function taxonomyOf(text: string): Taxonomy {
  const rows = text.split(' ').map((link) => link.split(/[<:]/))
  const labels = new Set(rows.flatMap((row) => row.slice(0, 2)))
  return {
    ...emptyTaxonomy(),
    concepts: [...labels].map((label) => ({ id: label, label, synonyms: [] })),
    links: rows.map(([child, parent, entropy]) =>
      entropy
        ? { child, parent, status: 'proposed', entropy: Number(entropy) }
        : { child, parent, status: 'accepted' },
    ),
  }
}

const close = (values: Record<string, number>) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, 12)]))

const gold = taxonomyOf('b<a c<b d<c e<a f<e g<e g<b')
const draft = taxonomyOf('b<a:0.1 c<a:0.5 d<a:0.9 e<f:0.3 f<b:0.7 g<e:0.5')

test('every measure, on a case worked out by hand', () => {
  const result = evaluate(draft, gold)
  expect(result.judged.map(({ kind, hops }) => hops ?? kind)).toEqual([1, 2, 3, 'inverted', 'unrelated', 1])
  // Ancestors: the gold has 1 + 2 + 3 + 1 + 2 + 3 pairs and the draft 1 + 1 + 1 + 3 + 2 + 4.
  // They share ba, ca, da, ea, fa, ga, gb and ge.
  expect(result).toMatchObject(
    close({
      precision: 2 / 6,
      grandparentPrecision: 3 / 6,
      greatGrandparentPrecision: 4 / 6,
      recall: 2 / 7,
      f1: 4 / 13,
      f05: 10 / 31,
      parentAccuracy: 2 / 6,
      ancestorF1: 8 / 12,
      // b is trusted above all four wrong links; g above two, and level with one.
      auroc: 6.5 / 8,
    }),
  )
  expect(result.missing.map(({ child, parent }) => child + parent)).toEqual(['cb', 'dc', 'ea', 'fe', 'gb'])
  expect(result.entropyCurve[0]).toMatchObject({ maxEntropy: 0.1, links: 1, precision: 1 })
  expect(result.entropyCurve.find(({ maxEntropy }) => maxEntropy === 0.5)).toMatchObject({
    links: 4,
    precision: 0.5,
  })
})

test('parent accuracy takes the most trusted link, and rejected links count for nothing', () => {
  const several = taxonomyOf('b<a:0.2 b<e c<b:0.1 c<a:0.2 d<c')
  several.links[4].status = 'rejected'
  expect(evaluate(several, gold)).toMatchObject({ links: 4, parentAccuracy: 1 / 6 })
})

test('concepts on one side count against the taxonomy, unless only shared ones are scored', () => {
  const partial = taxonomyOf('b<a d<b x<a')
  expect(evaluate(partial, gold)).toMatchObject({
    precision: 1 / 3,
    recall: 1 / 7,
    coverage: { shared: 3, onlyScored: ['x'], onlyGold: ['c', 'e', 'f', 'g'] },
  })
  expect(evaluate(partial, gold, { sharedOnly: true })).toMatchObject({ links: 2, precision: 1, recall: 1 })
})

test("a gold standard's unreviewed links are counted, and can be left out", () => {
  const half = taxonomyOf('b<a c<a:0.5')
  expect(evaluate(draft, half)).toMatchObject({ goldLinks: 2, coverage: { unreviewedGoldLinks: 1 } })
  expect(evaluate(draft, half, { acceptedOnly: true }).goldLinks).toBe(1)
  expect(() => evaluate(gold, draft, { acceptedOnly: true })).toThrow(/no accepted links/)
})

test('concepts align by IRI, then label, then synonym, but not by a bare ID or an ambiguous name', () => {
  const side = (...rows: [string, string, string[]?, string?][]) => ({
    ...emptyTaxonomy(),
    concepts: rows.map(([id, label, synonyms = [], iri]) => ({ id, label, synonyms, iri })),
  })
  const mine = side(
    ['1', 'Heart', [], 'urn:x:1'],
    ['2', 'AIDS'],
    ['3', 'aids'],
    ['4', 'WBC'],
    ['5', 'cold'],
    ['6', 'Bone'],
  )
  const theirs = side(
    ['a', 'Cor', [], 'urn:x:1'],
    ['b', 'aids'],
    ['c', 'Leukocyte', ['wbc']],
    ['d', 'Chill', ['cold']],
    ['e', 'Coryza', ['cold']],
    ['6', 'Skin'],
  )
  expect(Object.fromEntries(align(mine, theirs))).toEqual({ a: '1', b: '3', c: '4' })
})

test('a deep chain and a wide concept', () => {
  const chain = Array.from({ length: 10_000 }, (_, at) => `n${at + 1}<n${at}`)
  const fan = Array.from({ length: 40_000 }, (_, at) => `leaf${at}<n0`)
  const wide = taxonomyOf([...chain.slice(-100).map((link) => link.replace(/<.*/, '<n0')), ...fan].join(' '))
  const { verdicts, ancestorPrecision } = evaluate(wide, taxonomyOf([...chain, ...fan].join(' ')))
  expect(verdicts).toEqual({ exact: 40_000, ancestor: 100, inverted: 0, unrelated: 0 })
  expect(ancestorPrecision).toBe(1)
})

test('reranking is compared with the same setting without it', () => {
  const row = (rerank, tauS, precision) => ({
    centrality: 'closeness',
    weighted: false,
    tauR: 0,
    rerank,
    tauS,
    precision,
  })
  const rows = [0.2, 0.3, 0.4, 0.1].flatMap((precision, tauS) => [
    row(true, tauS, 0.3),
    row(false, tauS, precision),
  ])
  expect(rerankingEffect(rows as never)).toEqual({ better: 2, worse: 1, equal: 1 })
})
