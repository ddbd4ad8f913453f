import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sentenceEnds } from '@core/matching/sentences'
import { loadTokeniser, Tokeniser } from '@core/matching/tokeniser'

function spellingsOf(tokeniser, text) {
  tokeniser.read(text)
  return Array.from(
    tokeniser.spellings.subarray(0, tokeniser.length),
    (id: number) => tokeniser.vocabulary.spellings[id],
  )
}

test('cuts as a regular expression does, wherever words fall among the vectors', async () => {
  const tokeniser = await loadTokeniser('en')
  const unit = fc.constantFrom(...'abzAZ09éß𝐀', 'abcdefg', ...' \t\0-/@[{_"—😀', ...'.,;:()')
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 300, size: 'max' }), (text) => {
      expect(spellingsOf(tokeniser, text)).toEqual(text.match(/[\p{L}\p{N}]+|[.,;:()]/gu) ?? [])
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('any text gives the same tokens when its words are new and when they are known', async () => {
  const tokeniser = await loadTokeniser('en')
  const unit = fc.oneof(
    fc.constantFrom(..."Cs+#'’\n\r .白\u0301\ud800"),
    fc.string({ unit: 'binary', maxLength: 1 }),
  )
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), (text) => {
      expect(spellingsOf(tokeniser, text)).toEqual(spellingsOf(tokeniser, text))
      for (let token = 1; token < tokeniser.length; token++) {
        expect(tokeniser.offsets[token]).toBeGreaterThanOrEqual(tokeniser.endOf(token - 1))
      }
    }),
    { seed: 2, numRuns: 1000 },
  )
})

test('stems each spelling once, also past the room in the kernel', () => {
  let calls = 0
  const tokeniser = new Tokeniser((word) => (calls++, word))
  const text = Array.from({ length: 420_000 }, (_, number) => number.toString(36)).join(' ')
  tokeniser.read(text)
  const first = tokeniser.stems.slice(0, tokeniser.length)
  tokeniser.read(text)
  expect(calls).toBe(420_000)
  expect(first.every((stem, token) => stem === token + 6 && stem === tokeniser.stems[token])).toBe(true)
})

test('finds the ends of sentences', async () => {
  const tokeniser = await loadTokeniser('en')
  tokeniser.read(
    'Bacteria, e.g. E. coli, grew 3.5 times (Li et al. 2020). Why? It’s vitamin C. Good',
    'A title',
  )
  const ends = sentenceEnds(tokeniser)
  expect(ends.map((end, at) => tokeniser.excerpt(ends[at - 1] ?? 0, end))).toEqual([
    'A title',
    'Bacteria, e.g. E. coli, grew 3.5 times (Li et al. 2020).',
    'Why?',
    'It’s vitamin C.',
    'Good',
  ])
})
