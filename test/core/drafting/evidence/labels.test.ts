import { expect, test } from 'vitest'
import { Names, naturalOrder } from '@core/drafting/evidence/lexicon/names'
import { containments, findContainments } from '@core/drafting/evidence/families/containment'
import { linkWeight } from '@core/drafting/evidence/signals/relation'
import { loadTokeniser } from '@core/matching/tokeniser'

test.each([
  ['Myeloid Leukemia', 'Leukemias', ['head']],
  ['Biochemistry', 'Chemistry', ['ending']],
  ['Medication Errors', 'Medical Errors', ['sameName']],
  ['Anticoagulants', 'Coagulants', []],
  ['Lymphoma, Non-Hodgkin', 'Hodgkin Lymphoma', []],
  ['Hepatitis D', 'Hepatitis A', []],
  ['vitamin d', 'vitamin a', []],
  ['GC Rich Sequence', 'AT Rich Sequence', []],
])('“%s” holds “%s” as %j', async (child, parent, expected) => {
  const terms = [child, parent].map((label) => ({ label, synonyms: [] }))
  const tables = findContainments(new Names(terms, await loadTokeniser('en')))
  expect(containments.filter((kind) => linkWeight(tables[kind], 0, 1) > 0)).toEqual(expected)
})

test.each([
  ['Leukemia, Myeloid (Acute)', 'Myeloid Leukemia'],
  ['Cysts, Dermal, Oral, and Ovarian', 'Dermal, Oral, and Ovarian Cysts'],
  ['Plants, soil, and water', 'Plants, soil, and water'],
])('the natural order of “%s” is “%s”', (label, natural) => {
  expect(naturalOrder(label)).toBe(natural)
})
