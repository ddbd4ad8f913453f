import { expect, test } from 'vitest'
import { Glossary } from '@core/terms/english-gloss'
import { wordForms } from '@core/terms/word-forms'
import { hostContext } from '../../support/host'

const context = hostContext({ threads: 1 })

test.for([
  ['de-AT', 'Bohrmaschinen', 'drilling machine'],
  ['de', 'Zubehör für Bier- & Weinherstellung', 'accessories for beer & wine manufacture'],
  ['de', 'Wirtschaftspsychologie', 'economic psychology'],
  ['de', 'Tierkunde', 'animal studies'],
  ['de', 'Kunde', 'customer'],
  ['de', 'BLUMENTÖPFE'.normalize('NFD'), 'flower pot'],
  ['de', 'USB-Kabel', 'USB cable'],
  ['fr', 'Pommes de terre', 'potato'],
  ['fr', 'taux d’intérêt', 'rate of interest'],
  ['es', 'contaminacion del aire', 'pollution of air'],
  ['es', 'biodiversidad', 'biodiversity'],
  ['it', 'formaggi', 'cheese'],
  ['pt', 'poluição do ar', 'pollution of air'],
  ['nl', 'tuinstoelen', 'garden chair'],
])('%s: %s', async ([language, label, gloss]) => {
  expect((await Glossary.load(language, context))!.inEnglish(label)).toBe(gloss)
})

test('what cannot be read stays, and no label becomes empty', async () => {
  for (const language of Object.keys(wordForms)) {
    const glossary = (await Glossary.load(language, context))!
    for (const label of ['xqzw 42', '東京', 'x'.repeat(5000)]) expect(glossary.inEnglish(label)).toBe(label)
  }
  expect((await Glossary.load('de', context))!.inEnglish('die')).toBe('die')
  expect(await Glossary.load('constructor', context)).toBeUndefined()
})
