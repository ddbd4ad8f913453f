import { shuffler } from 'd3-array'
import { randomLcg } from 'd3-random'
import { expect, test } from 'vitest'
import { defaultDraftSettings } from '@core/drafting/defaults'
import { runJob } from '@core/jobs'
import { everydayLists } from '../../../support/everyday-lists'
import { hostContext } from '../../../support/host'

const { headingOf } = everydayLists('tuning').find(({ name }) => name === 'hardware-shop')!
const [labels, headings] = [[...headingOf.keys()], [...headingOf.values()]]

/** The report on an answer that puts each label under the heading at its place. */
async function reportOn(placed: string[]) {
  const text = [...new Set(headings)]
    .flatMap((heading) => [
      `# ${heading}`,
      ...placed.flatMap((label, at) => (headings[at] === heading ? `  ${label}` : [])),
    ])
    .join('\n')
  const terms = labels.map((label) => ({ label, synonyms: [] }))
  const input = {
    corpus: { files: [] },
    terms,
    settings: defaultDraftSettings,
    answers: [{ name: 'chat', text }],
  }
  return (await runJob('draft', input, hostContext({ threads: 1 }))).report.lines.join('\n')
}

test('an answer that only sorts terms under headings is trusted by its groups', async () => {
  const report = await reportOn(labels)
  expect(report).toContain(`places ${labels.length} terms`)
  expect(report).not.toMatch(/disagree|no use/)
  expect(await reportOn(shuffler(randomLcg(1))([...labels]))).toContain('of no use')
}, 60_000)
