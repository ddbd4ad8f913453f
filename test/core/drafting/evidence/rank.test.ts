import fc from 'fast-check'
import { expect, test } from 'vitest'
import { defaultEntropyThreshold } from '@core/drafting/defaults'
import { entropyOf, growForest } from '@core/drafting/evidence/forest'
import { rankEvidence } from '@core/drafting/evidence/rank'
import { candidatesOf, evidenceOf, labels, model, noDecisions, parentsOf } from './orchard'

const evidence = await evidenceOf()
const rank = (decisions) => rankEvidence(evidence, model, { ...noDecisions, ...decisions })
const unaided = rank({})

const ids = [...labels, 'added one', 'added two']
/** Accepted links lead to earlier concepts of a random order, so they hold no cycle. */
const anyDecisions = fc
  .record({
    order: fc.shuffledSubarray(ids, { minLength: ids.length }),
    links: fc.array(
      fc.tuple(
        fc.nat(ids.length - 4),
        fc.nat(ids.length - 4),
        fc.constantFrom('teach', 'bulk', 'reject', 'top'),
      ),
      { maxLength: 30 },
    ),
    merges: fc.array(fc.option(fc.nat(ids.length - 4), { nil: undefined }), { maxLength: 3 }),
  })
  .map(({ order, links, merges }) => {
    const decisions = { accepted: [], rejected: [], tops: [], retired: [] }
    for (const [a, b, kind] of new Map(
      links.map((link) => [String(link.slice(0, 2).sort()), link]),
    ).values()) {
      const link = { child: order[Math.max(a, b)], parent: order[Math.min(a, b)] }
      if (kind === 'top') decisions.tops.push(order[a])
      else if (a === b) continue
      else if (kind === 'reject') decisions.rejected.push({ child: order[a], parent: order[b] })
      else decisions.accepted.push({ ...link, teach: kind === 'teach' })
    }
    decisions.retired = merges.map((into, at) => ({ id: order.at(-1 - at), replacedBy: order[into] }))
    return decisions
  })

test('any decisions are honoured, and the result is a forest with sound figures', () => {
  fc.assert(
    fc.property(anyDecisions, (decisions) => {
      const ranking = rank(decisions)
      const proposed = parentsOf(ranking)
      for (const { id } of decisions.retired) expect(ranking.conceptIds).not.toContain(id)
      for (const id of [...decisions.tops, ...decisions.accepted.map(({ child }) => child)])
        expect(proposed[id]).toBeUndefined()
      for (const { child, parent } of decisions.rejected)
        expect(candidatesOf(ranking, child).has(parent)).toBe(false)
      const above = (id) =>
        [
          ...decisions.accepted.filter(({ child }) => child === id).map(({ parent }) => parent),
          proposed[id] ?? [],
        ].flat()
      ranking.conceptIds.forEach((id, at) => {
        const reached = new Set(above(id))
        for (const member of reached) for (const parent of above(member)) reached.add(parent)
        expect(reached.has(id)).toBe(false)
        const candidates = candidatesOf(ranking, id)
        const probabilities = [...candidates.values()]
        expect(probabilities).toEqual(probabilities.toSorted((a, b) => b - a))
        expect(probabilities.reduce((sum, each) => sum + each, 0)).toBeLessThanOrEqual(1)
        if (proposed[id] === undefined) return
        expect(candidates.get(proposed[id])).toBe(ranking.confidence[at])
        expect(ranking.entropy[at] >= 0 && ranking.entropy[at] <= 1).toBe(true)
      })
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('every term has five or more candidates', () => {
  for (const label of labels) expect(candidatesOf(unaided, label).size).toBeGreaterThanOrEqual(5)
})

test('decisions sway the siblings, unless they were made in bulk', () => {
  const moved = (teach) =>
    rank({ accepted: ['apple', 'plum', 'cherry'].map((child) => ({ child, parent: 'food', teach })) })
  const chance = (ranking) => candidatesOf(ranking, 'pear').get('food')
  expect(chance(moved(true))).toBeGreaterThan(2 * chance(unaided))
  expect(chance(moved(false))).toBe(chance(unaided))
})

test('a concept that the curator added is offered to the siblings of its children', () => {
  const accepted = ['apple', 'plum', 'cherry', 'quince'].map((child) => ({
    child,
    parent: 'tree fruit',
    teach: true,
  }))
  const ranking = rank({ accepted: [...accepted, { child: 'tree fruit', parent: 'fruit', teach: true }] })
  expect([...candidatesOf(ranking, 'pear').keys()].slice(0, 2)).toContain('tree fruit')
})

test('one decision for a new parent does not draw the rest of the draft under it', () => {
  for (const child of ['food', 'fruit', 'apple']) {
    const proposed = parentsOf(rank({ accepted: [{ child, parent: 'added one', teach: true }] }))
    expect(Object.values(proposed).filter((parent) => parent === 'added one').length).toBeLessThan(2)
  }
})

test('the concept that another was merged into takes its children', () => {
  expect(parentsOf(rank({ retired: [{ id: 'cheese', replacedBy: 'dairy' }] })).cheddar).toBe('dairy')
})

test('accepted links are audited by the evidence alone', () => {
  const accepted = [
    { child: 'cheddar', parent: 'cheese', teach: true },
    { child: 'brie', parent: 'vegetable', teach: true },
  ]
  const [right, wrong] = rank({ accepted }).acceptedScores
  expect(right.confidence).toBe(candidatesOf(unaided, 'cheddar').get('cheese'))
  expect(wrong.confidence).toBeLessThan(0.1)
  expect([right.finding, wrong.finding]).toEqual(['supported', 'contradicted'])
})

test('where the documents are silent, an audit finds no evidence', async () => {
  const gathered = await evidenceOf({ terms: [...labels, 'zorblat'] })
  const accepted = [{ child: 'brie', parent: 'zorblat', teach: true }]
  expect(rankEvidence(gathered, model, { ...noDecisions, accepted }).acceptedScores[0].finding).toBe(
    'no evidence',
  )
})

test('a concept that is placed under a heading gets no parent', () => {
  expect(parentsOf(rank({ placed: ['brie'] }))).toMatchObject({ brie: undefined, gouda: 'cheese' })
})

test('the weakest link of a would-be cycle gives way, however long the chain', () => {
  const size = 10_000
  const choices = Array.from({ length: size }, (_, term) => ({
    parents: [(term + 1) % size, -1],
    shares: [term === 77 ? 0.6 : 0.9, 0.1],
  }))
  const chosen = growForest(choices, new Map())
  expect([...chosen.keys()].filter((term) => chosen[term] === 1)).toEqual([77])
})

test('entropy runs from 0 for a certainty to 1 for equal shares', () => {
  expect(entropyOf([1, 0, 0])).toBeCloseTo(0)
  expect(entropyOf([0.2, 0.2, 0.2])).toBeCloseTo(1)
  expect(entropyOf([0.5, 0.25, 0.25, 0])).toBeCloseTo(0.75)
})

test('the best of some hopeless candidates is flagged', () => {
  expect(entropyOf([0.05, ...Array(16).fill(0.001)])).toBeGreaterThan(defaultEntropyThreshold.evidence)
})
