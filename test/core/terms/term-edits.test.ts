import { expect, test } from 'vitest'
import { merged, rewritten, withTerms, withThesaurus } from '@core/terms/term-edits'

const term = (label: string, synonyms: string[] = [], included = true) => ({ label, synonyms, included })
const list = [term('otter', ['lutra']), term('seal', [], false), term('sea dog', ['phoca'])]

test('a label that differs in case is a new term', () => {
  expect(withTerms(list, [term('Otter'), term('otter')])).toEqual([...list, term('Otter')])
})

test('adding a listed term adds no row and keeps it excluded', () => {
  expect(withTerms(list, [term('seal', ['pinniped']), term('fish')])).toEqual([
    list[0],
    term('seal', ['pinniped'], false),
    list[2],
    term('fish'),
  ])
})

test('merging keeps every name', () => {
  expect(merged(list, new Set(['seal', 'sea dog']), 'seal')).toEqual([
    list[0],
    term('seal', ['sea dog', 'phoca']),
  ])
})

test('renaming a term to the label of another merges them', () => {
  expect(rewritten(list, 'sea dog', { label: 'seal', synonyms: ['phoca'] })).toEqual([
    list[0],
    term('seal', ['phoca']),
  ])
})

test('a thesaurus folds and excludes the terms that are listed', () => {
  expect(withThesaurus(list, [{ label: 'seal', synonyms: ['Sea dog'] }], ['Otter'])).toEqual([
    term('otter', ['lutra'], false),
    term('seal', ['Sea dog', 'phoca'], false),
  ])
})
