import { describe, expect, test } from 'vitest'
import { TagMatcher } from '@core/matching/tag-matcher'
import { TextMatcher } from '@core/matching/text-matcher'
import { loadTokeniser } from '@core/matching/tokeniser'

const termOf = (names) => ({ label: names.split('|')[0], synonyms: names.split('|').slice(1) })

async function matcherFor(names, language = 'en') {
  return new TextMatcher(names.map(termOf), await loadTokeniser(language))
}

async function occurs(names, text, language = 'en') {
  const matcher = await matcherFor([names], language)
  matcher.match(text)
  return matcher.found.count === 1
}

describe('a term', () => {
  test.each([
    ['Blood Cells', 'A BLOOD CELL count'],
    ['blood cell', 'blood-cells and/or plasma'],
    ['blood cell', 'a blood\r\ncell'],
    ['blood cell', 'blood\u00a0cells'],
    ['Leukocytes|white cells', 'the white cell'],
    ['Leukemia, Myeloid, Acute', 'in acute myeloid leukemia.'],
    ['Leukemia, Myeloid', 'Leukemia, myeloid'],
    ['1,5-anhydro-D-glucitol', 'serum 1,5-anhydro-d-glucitol (1,5-AG)'],
    ["Crohn's disease", 'Crohn’s disease'],
    ["Crohn's disease", 'Crohn disease'],
    ['Crohn Disease', "CROHN'S DISEASE"],
    ["St. John's wort", "St. John's wort"],
    ["St. John's wort", 'St Johns wort'],
    ['Vitamin B(12)', 'vitamin B(12) levels'],
    ['C++', 'written in c++17.'],
    ['C++', 'C/C++ code'],
    ['C#', 'in C#, too'],
    ['C', 'C/C++ code'],
    ['NAD+', 'the NAD+ pool'],
    ['CD4', 'CD4+ cells'],
    ['β-lactam', 'Β-lactams'],
    ['β-lactam', 'beta-lactam'],
    ['Sjögren', 'Sjo\u0308gren'],
    ['Sjo\u0308gren', 'SJÖGREN’s'],
    ['Sjögren', 'Sjogren'],
    ['fibrosis', '“ﬁbro\u00adsis”'],
    ['AIDS', 'people with AIDS'],
    ['CT', 'two CTs'],
    ['HIV infection', 'hiv infections'],
    ['DNA', 'a text that was put in lower case, on dna'],
    ['pneumonoultramicroscopicsilicovolcanoconiosis', 'Pneumonoultramicroscopicsilicovolcanoconiosis.'],
  ])('%s occurs in %j', async (names, text) => expect(await occurs(names, text)).toBe(true))

  test.each([
    ['cell', 'excellent'],
    ...[...'.,;:()?!'].map((mark) => ['blood cell', `blood${mark} cell`]),
    ['blood cell', 'blood\n\ncell'],
    ['Leukemia, Myeloid', 'leukemia myeloid'],
    ['1,5-anhydro-D-glucitol', '5-anhydro-D-glucitol 1'],
    ['C++', 'in C and C#'],
    ['C', 'in C++ and C#'],
    ['NAD+', 'the NAD pool'],
    ['β-lactam', 'α-lactam'],
    ['AIDS', 'Hearing aids'],
    ['ALS', 'Smith et al. on AL amyloidosis'],
    ['Leukemia|ALL', 'All patients, all day'],
    ['ALL', 'all patients'],
    ['Overeating', 'over time'],
    ['...', 'So... it goes.'],
    ['', 'anything'],
  ])('%s does not occur in %j', async (names, text) => expect(await occurs(names, text)).toBe(false))

  test.each([
    ['de', 'Krankheit', 'seltene Krankheiten'],
    ['de-CH', 'Straße', 'STRASSEN'],
    ['fr', 'maladie rénale', "l'étude des maladies re\u0301nales"],
    ['ru', 'болезнь', 'о Болезнях'],
    ['tr', 'ilaç', 'İLAÇLAR'],
    ['zh', '白血病', '急性白血病患者'],
    ['ja', 'ウイルス', 'RNAウイルスの'],
    ['ko', '백혈병', '급성 백혈병은'.normalize('NFD')],
    ['th', 'โรค', 'เป็นโรคหัวใจ'],
    ['hi', 'रोग', 'यह रोग है'],
  ])('in %s, %s occurs in %j', async (language, names, text) =>
    expect(await occurs(names, text, language)).toBe(true),
  )

  test('is not stemmed in a language without a stemmer', async () => {
    expect(await occurs('cell', 'cells', 'sw')).toBe(false)
    expect(await occurs('白血病', '白血。病', 'zh')).toBe(false)
  })
})

test('nested mentions count for every term, and two synonyms for one', async () => {
  const matcher = await matcherFor([
    'red blood cells|erythrocytes|red blood cell',
    'blood cells',
    'Blood cell',
  ])
  matcher.match('Red blood cells, or erythrocytes.')
  const mentions = Array.from({ length: matcher.mentionCount }, (_, at) => [
    matcher.mentionTerms[at],
    matcher.tokeniser.excerpt(matcher.mentionStarts[at], matcher.mentionEnds[at]),
  ])
  expect(mentions).toEqual([
    [0, 'Red blood cells'],
    [1, 'blood cells'],
    [2, 'blood cells'],
    [0, 'erythrocytes'],
  ])
  expect(matcher.found.count).toBe(3)
})

test('no match runs from the title into the text', async () => {
  const matcher = await matcherFor(['blood cell', 'blood'])
  matcher.match('Cells divide', 'On blood')
  expect([...matcher.found.terms.subarray(0, matcher.found.count)]).toEqual([1])
})

test('a list in capitals throughout holds no acronyms', async () => {
  const matcher = await matcherFor(['HEART DISEASE', 'LUNG'])
  matcher.match('The lung')
  expect(matcher.found.count).toBe(1)
})

test('a tag matches whole, ignoring case, with no stemming', () => {
  const matcher = new TagMatcher(['network', 'Small-World|sw', 'Sjögren', 'world'].map(termOf))
  matcher.match(['networks', 'small-world', 'SW', 'sjo\u0308gren'])
  expect([...matcher.found.terms.subarray(0, matcher.found.count)]).toEqual([1, 2])
})
