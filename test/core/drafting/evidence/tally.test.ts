import fc from 'fast-check'
import { expect, test } from 'vitest'
import { claimedBy, claimsOf, flagsOf, mergeSamples, placeOf, Sampler } from '@core/counts/passages/sample'
import { roles, statementKinds } from '@core/counts/passages/statements'
import { tally } from '@core/counts/passages/tally'
import { countDocuments } from '@core/drafting/evidence/text/corpus-counts'
import { documents, labels } from './orchard'

const termsOf = (names) => names.map((label) => ({ label, synonyms: [] }))
const tallyOf = async (corpus, names = labels) => (await countDocuments(corpus, termsOf(names))).tally
const corpusOf = (text) => [{ id: 'a', title: '', text, tags: [] }]

test.each([
  ['We grow fruits such as apples, pears and quinces.', 'suchAs: apple pear quince < fruit'],
  ['Fruits (e.g., apples) keep well.', 'suchAs: apple < fruit'],
  ['Many fruits, including the apple (Malus) and pear, keep well.', 'including: apple pear < fruit'],
  ['Apples, pears and other fruits keep well.', 'andOther: apple pear < fruit'],
  ['The quince (Cydonia) is a type of hard fruit that keeps.', 'isA: quince < fruit'],
  ['Quince, a hard fruit, keeps well.', 'apposition: quince < fruit'],
  ['The price of pears is a fruit of speculation.', ''],
  ['Apples fell. Fruits such as these are bruised.', ''],
])('%s', async (text, expected) => {
  const names = ['apple', 'pear', 'quince', 'fruit']
  const { statements } = await tallyOf(corpusOf(text), names)
  const stated = [...statements.ranks.keys()].map((piece) => {
    const withRole = (wanted) =>
      [...statements.terms.keys()]
        .slice(statements.mentionStarts[piece], statements.mentionStarts[piece + 1])
        .filter((mention) => wanted(flagsOf(statements.places[mention])))
        .map((mention) => names[statements.terms[mention]])
        .join(' ')
    const kind = statementKinds[statements.content[statements.contentStarts[piece]]]
    return `${kind}: ${withRole((role) => role < roles.className)} < ${withRole((role) => role === roles.className || role === roles.classHead)}`
  })
  expect(stated.filter((statement) => !statement.startsWith('brackets')).join()).toBe(expected)
})

test('parts of a corpus merge to the same tally, however it was split', async () => {
  const whole = await tallyOf(documents)
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(documents, { minLength: documents.length }),
      fc.nat(20),
      fc.nat(20),
      async (order, a, b) => {
        const parts = await Promise.all(
          [order.slice(0, a), order.slice(a, a + b), order.slice(a + b)].map((part) => tallyOf(part)),
        )
        const { wordCounts, ...samples } = tally.merge(parts)
        expect({ ...samples, wordCounts: wordCounts.join() }).toEqual({
          ...whole,
          wordCounts: whole.wordCounts.join(),
        })
      },
    ),
    { seed: 1, numRuns: 8 },
  )
})

test('a sample keeps the first pieces of each term by rank, and no others', () => {
  const piece = fc.record({ rank: fc.nat(40), terms: fc.uniqueArray(fc.nat(3), { minLength: 1 }) })
  const sampleOf = (pieces) => {
    const sampler = new Sampler(4, 3)
    for (const { rank, terms } of pieces) {
      for (const term of terms) sampler.mention(term, placeOf(0, 1, 0))
      sampler.add(rank, Uint16Array.of(rank))
    }
    return sampler.finish()
  }
  fc.assert(
    fc.property(
      fc.uniqueArray(piece, { selector: ({ rank }) => rank, size: 'medium' }),
      fc.nat(20),
      (pieces, cut) => {
        const sample = mergeSamples([sampleOf(pieces.slice(cut)), sampleOf(pieces.slice(0, cut + 2))])
        const first = [0, 1, 2, 3].map((term) =>
          pieces
            .filter(({ terms }) => terms.includes(term))
            .map(({ rank }) => rank)
            .sort((a, b) => a - b)
            .slice(0, 3),
        )
        expect(
          first.map((_, term) => Array.from(claimedBy(claimsOf(sample), term), (at) => sample.ranks[at])),
        ).toEqual(first)
        expect(sample.ranks.length).toBe(new Set(first.flat()).size)
      },
    ),
    { seed: 1 },
  )
})

test('the tally does not grow with the text', async () => {
  const corpus = Array.from(
    { length: 6000 },
    (_, at) => corpusOf(`Fruits such as apples grow in plot p${at}.`)[0],
  )
  const { passages, statements, sentences } = await tallyOf(corpus, ['apple', 'fruit'])
  expect([passages, statements, sentences].map(({ ranks }) => ranks.length)).toEqual([128, 128, 32])
})

test('any run of cue words, marks and terms is tallied, however long', async () => {
  const token = fc.constantFrom(
    ...'apple fruit such as and other is a of e.g. including , ( ) : ; . ü'.split(' '),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(token, { maxLength: 40 }), fc.constantFrom(1, 300), async (tokens, times) => {
      const { passages } = await tallyOf(corpusOf(`apple ${`${tokens.join(' ')} `.repeat(times)}`), [
        'apple',
        'fruit',
      ])
      expect(claimsOf(passages).counts[0]).toBeGreaterThan(0)
    }),
    { seed: 1, numRuns: 40 },
  )
})
