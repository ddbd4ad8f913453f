import { expect, test } from 'vitest'
import { defaultDraftSettings } from '@core/drafting/defaults'
import { runJob } from '@core/jobs'
import { longList } from '../../../support/advice'
import { hostContext } from '../../../support/host'

test('terms that an answer puts in a strange place are the least confident, however sure it says it is', async () => {
  const labels = longList(110)
  const slipped = {
    'red bolt': 'wild tulip',
    'wild tulip': 'red bolt',
    'old canoe': 'soft cheese',
    'soft cheese': 'old canoe',
  }
  const family = (parent: string) =>
    labels
      .filter((label) => label.endsWith(` ${parent}`))
      .map((label, at) => `  ${slipped[label] ?? label} (${95 + (at % 2)}%)`)
  const text = labels
    .slice(0, 10)
    .flatMap((parent) => [parent, ...family(parent)])
    .join('\n')
  const { taxonomy } = await runJob(
    'draft',
    {
      corpus: { files: [] },
      terms: labels.map((label) => ({ label, synonyms: [] })),
      settings: { ...defaultDraftSettings, groups: false },
      answers: [{ name: 'chat', text }],
    },
    hostContext({ threads: 1 }),
  )
  const labelOf = (id: string) => taxonomy.concepts.find((concept) => concept.id === id)!.label
  const advised = taxonomy.links
    .filter(({ child }) => labelOf(child).includes(' '))
    .sort((a, b) => a.confidence! - b.confidence!)
  expect(
    advised
      .slice(0, 4)
      .map(({ child }) => labelOf(child))
      .sort(),
  ).toEqual(Object.keys(slipped).sort())
  expect(advised[3].confidence).toBeLessThan(advised[4].confidence! - 0.05)
}, 60_000)
