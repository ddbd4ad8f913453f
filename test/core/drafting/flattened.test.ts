import { expect, test } from 'vitest'
import { defaultDraftSettings } from '@core/drafting/defaults'
import { runJob } from '@core/jobs'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import { levelCount } from '@core/taxonomy/levels'
import { longList } from '../../support/advice'
import { hostContext } from '../../support/host'
import { MemoryProject } from '../../support/memory-project'

test('a redraft keeps the depth that the curator flattened to, until that is undone', async () => {
  const draft = async (input) =>
    (await runJob('draft', { corpus: { files: [] }, terms: [], ...input }, hostContext({ threads: 1 })))
      .taxonomy
  const settings = { ...defaultDraftSettings, groups: false }
  const terms = longList(130).map((label) => ({ label, synonyms: [] }))
  const project = new MemoryProject(await draft({ terms, settings }))
  project.commit({ project: { settings } })
  const redraftedLevels = async () => {
    const input = { keep: project.hierarchy.toTaxonomy(), settings: project.open.project.settings }
    return levelCount(new Hierarchy(await draft(input)))
  }
  project.edit({ type: 'flatten', levels: 2 })
  expect(await redraftedLevels()).toBe(2)
  project.travel('undo')
  expect(await redraftedLevels()).toBeGreaterThan(2)
}, 60_000)
