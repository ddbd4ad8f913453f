import { expect, test } from 'vitest'
import { decisionsOf, noDecisions } from '@core/drafting/decisions'
import { defaultDraftSettings } from '@core/drafting/defaults'
import { runJob, type JobResult } from '@core/jobs'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import { hostContext } from '../../support/host'

function linksIn(answer: JobResult<'rerank'>) {
  if ('missing' in answer) throw new Error('The evidence is missing.')
  const { conceptIds, parent } = answer.ranking
  return conceptIds
    .flatMap((child, at) => (parent[at] < 0 ? [] : [`${child} ${conceptIds[parent[at]]}`]))
    .sort()
}

test('the sample is drafted without the dictionary, and reranked from its packed evidence', async () => {
  const context = hostContext()
  const terms = (await runJob('sample', {}, context)).terms.slice(0, 40)
  const draft = (dictionary: boolean) =>
    runJob(
      'draft',
      { corpus: { files: [], sample: true }, terms, settings: { ...defaultDraftSettings, dictionary } },
      context,
    )
  const { taxonomy, evidence } = await draft(true)
  expect((await draft(false)).taxonomy).toEqual(taxonomy)

  const drafted = taxonomy.links.map(({ child, parent }) => `${child} ${parent}`).sort()
  const request = { key: 'first', decisions: noDecisions() }
  expect(await runJob('rerank', request, context)).toEqual({ missing: true })
  expect(linksIn(await runJob('rerank', { ...request, evidence }, context))).toEqual(drafted)

  const { child: root } = taxonomy.links.at(-1)!
  const rooted = await runJob('rerank', { ...request, root }, context)
  expect(linksIn(rooted).filter((line) => line.startsWith(`${root} `))).toEqual([])

  const [link] = taxonomy.links
  link.status = 'rejected'
  const reranked = linksIn(
    await runJob('rerank', { key: 'first', decisions: decisionsOf(new Hierarchy(taxonomy)) }, context),
  )
  expect(reranked.length).toBeGreaterThan(30)
  expect(reranked).not.toContain(`${link.child} ${link.parent}`)
  expect(await runJob('rerank', { ...request, key: 'second' }, context)).toEqual({ missing: true })
})

test('in the sample, a narrower form with a loose synonym does not take its siblings', async () => {
  const context = hostContext()
  const { terms } = await runJob('sample', {}, context)
  const request = { corpus: { files: [], sample: true }, terms, settings: defaultDraftSettings }
  const { concepts, links } = (await runJob('draft', request, context)).taxonomy
  const labelOf = (id) => concepts.find((concept) => concept.id === id).label
  const parentOf = (label) => labelOf(links.find(({ child }) => labelOf(child) === label).parent)
  const siblings = ['guitar', 'banjo', 'zither', 'bowed stringed instrument']
  expect(siblings.map(parentOf)).toEqual(siblings.map(() => 'stringed instrument'))
}, 20_000)
