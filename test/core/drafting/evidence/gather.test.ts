import fc from 'fast-check'
import { expect, test } from 'vitest'
import { packEvidence, unpackEvidence } from '@core/drafting/evidence/evidence'
import { explainLink } from '@core/drafting/evidence/explain'
import { gatherEvidence } from '@core/drafting/evidence/gather'
import { rankEvidence } from '@core/drafting/evidence/rank'
import { InputError } from '@core/input-error'
import { hostContext } from '../../../support/host'
import { classes, documents, evidenceOf, labels, model, noDecisions, parentsOf } from './orchard'

const evidence = await evidenceOf()
const draft = (gathered, options?) => parentsOf(rankEvidence(gathered, model, noDecisions, options))

function rightMembers(parents) {
  return Object.entries(classes).flatMap(([name, { members }]) =>
    members.filter((member) => parents[member] === name),
  )
}

test('puts members under their classes, and leaves the root at the top', () => {
  const parents = draft(evidence)
  expect(rightMembers(parents).length).toBeGreaterThanOrEqual(14)
  expect(parents).toMatchObject({ food: undefined, cheese: 'food' })
})

test('works without the dictionary, and then gives no reason from it', async () => {
  const without = await evidenceOf({ dictionary: false })
  expect(rightMembers(draft(without)).length).toBeGreaterThanOrEqual(13)
  expect(explainLink(evidence, 'cheddar', 'cheese').reasons.join()).toContain('dictionary')
  expect(explainLink(without, 'cheddar', 'cheese').reasons.join()).not.toContain('dictionary')
})

test('consults no English dictionary for a language without a glossary', async () => {
  const finnish = await evidenceOf({ language: 'fi' })
  expect(explainLink(finnish, 'cheddar', 'cheese').reasons.join()).not.toContain('dictionary')
})

test('works from tags alone', async () => {
  const corpus = documents.map((document) => ({ ...document, text: '' }))
  expect(
    rightMembers(draft(await evidenceOf({ corpus, dictionary: false }), { forced: true })).length,
  ).toBeGreaterThanOrEqual(12)
})

test('places terms that no document mentions by their labels and the dictionary', async () => {
  const gathered = await evidenceOf({ terms: [...labels, 'smoked cheese', 'camembert'] })
  expect(draft(gathered)).toMatchObject({ 'smoked cheese': 'cheese', camembert: 'cheese' })
  expect(explainLink(gathered, 'camembert', 'cheese').reasons).toContain('No document mentions “camembert”.')
})

test('says nothing of documents when there are none', async () => {
  const concepts = labels.map((label) => ({ id: label, label, synonyms: [] }))
  const gathered = await gatherEvidence({ concepts, language: 'en', dictionary: true }, model, hostContext())
  const reasons = labels.flatMap((child) =>
    labels.flatMap((parent) => explainLink(gathered, child, parent).reasons),
  )
  expect(reasons).toContain('The dictionary lists it as a kind of “cheese”.')
  expect(reasons.join()).not.toMatch(/document/)
})

test('gives the same bytes whatever the order of the documents', async () => {
  expect(packEvidence(await evidenceOf({ corpus: documents.toReversed() }))).toEqual(packEvidence(evidence))
})

test('quotes real sentences, with both terms marked and the source named', () => {
  const { reasons, sentences } = explainLink(unpackEvidence(packEvidence(evidence)), 'pear', 'fruit')
  expect(reasons).toContain('The documents name it as a case of “fruit”.')
  expect(reasons).toContain('“fruit” occurs in 4 of its 4 documents.')
  expect(new Set(sentences.map(({ text }) => text)).size).toBe(3)
  for (const { text, source, child, parent } of sentences) {
    expect(documents.find(({ id }) => id === source).text).toContain(text)
    expect(text.slice(...child)).toBe('pear')
    expect(text.slice(...parent)).toMatch(/^fruits?$/)
  }
  expect(explainLink(evidence, 'pear', 'a concept added since')).toEqual({ reasons: [], sentences: [] })
})

test('ranks alike after packing, and refuses evidence that is cut short', () => {
  const packed = packEvidence(evidence)
  const decisions = { ...noDecisions, rejected: [{ child: 'pear', parent: 'fruit' }] }
  expect(rankEvidence(unpackEvidence(packed), model, decisions)).toEqual(
    rankEvidence(evidence, model, decisions),
  )
  fc.assert(
    fc.property(fc.nat(packed.length - 1), (length) => {
      expect(() => unpackEvidence(packed.slice(0, length))).toThrow(InputError)
    }),
    { seed: 1 },
  )
})

test('any labels give finite probabilities', async () => {
  const label = fc.oneof(
    fc.string({ minLength: 1 }),
    fc.string({ unit: 'grapheme', minLength: 1 }),
    fc.constantFrom('the', 'of, and', '(a)', 'pear', 'x '.repeat(300)),
  )
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(label, { minLength: 1, maxLength: 6 }), async (terms) => {
      const { probabilities } = await evidenceOf({ terms })
      expect(probabilities.every((probability) => probability >= 0 && probability <= 1)).toBe(true)
    }),
    { seed: 1, numRuns: 12 },
  )
})
