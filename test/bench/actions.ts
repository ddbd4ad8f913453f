// `npm run bench:actions`: counts the actions that make a draft wholly right. docs/reference/speed.md has the method.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Command, Option } from 'commander'
import { parse } from 'csv-parse/sync'
import { withApp, type App } from '../support/app'
import { bringIn } from '../support/drafting'
import { savedArchive } from '../support/stored-work'
import { Curator } from './curator'
import { workThroughFamilies, workThroughQueue } from './ways-of-working'

const ways = { families: workThroughFamilies, queue: workThroughQueue }

function readGold(branch: string) {
  const rowsOf = (name: string): Record<string, string>[] =>
    parse(readFileSync(join(branch, name)), { delimiter: '\t', columns: true, relax_quotes: true })
  const gold = new Map<string, string[]>(rowsOf('terms.tsv').map(({ label }) => [label, []]))
  for (const { child, parent } of rowsOf('gold.tsv')) gold.get(child)!.push(parent)
  return gold
}

/** The stored concepts that are no terms or lack an accepted right parent, the links that are wrong, and the terms lost. */
async function faults(app: App, gold: Map<string, string[]>) {
  const { concepts, links } = (await savedArchive(app)).taxonomy
  const labels = new Map(concepts.map(({ id, label }) => [id, label]))
  const standing = links.filter(({ status }) => status !== 'rejected')
  const wrong = concepts.filter(({ id, label, top }) => {
    const own = standing.filter(({ child }) => child === id)
    const isRight = ({ status, parent }) =>
      status === 'accepted' && gold.get(label)?.includes(labels.get(parent)!)
    return own.length > 0 ? !own.every(isRight) : !top || gold.get(label)?.length !== 0
  })
  const present = new Set(labels.values())
  return [
    ...wrong.map(
      ({ id, label }) =>
        `${label} (${standing.flatMap((link) => (link.child === id ? `${link.status} under ${labels.get(link.parent)}` : []))})`,
    ),
    ...[...gold.keys()].filter((label) => !present.has(label)),
  ]
}

async function count(app: App, way: keyof typeof ways, { corpus, branch }) {
  const gold = readGold(branch)
  await bringIn(app, corpus, join(branch, 'terms.tsv'))
  await app.page.getByRole('button', { name: 'Draft', exact: true }).click()
  await app.page.getByRole('region', { name: 'Top level' }).waitFor({ timeout: 600_000 })
  const curator = new Curator(app.page, gold)
  await ways[way](curator).catch(async (error) => {
    await app.page.screenshot({ path: 'test-results/actions.png' })
    throw error
  })
  const wrong = await faults(app, gold)
  if (wrong.length > 0) throw new Error(`Still wrong after ${curator.actions} actions: ${wrong.join('; ')}`)
  const detail = Object.entries(curator.counts).map(([kind, count]) => `${count} ${kind}`)
  console.log(
    `${way.padEnd(10)}${(curator.actions / gold.size).toFixed(2)} actions a term for ${gold.size} terms: ` +
      `${detail.join(', ')}; and ${curator.scrolls} scrolls`,
  )
}

new Command('npm run bench:actions --')
  .requiredOption('--corpus <files...>')
  .requiredOption('--branch <folder>', 'with terms.tsv (label) and gold.tsv (child, parent)')
  .addOption(new Option('--ways <names...>').choices(Object.keys(ways)).default(Object.keys(ways)))
  .action(async (options) => {
    for (const way of options.ways) await withApp((app) => count(app, way, options))
  })
  .parseAsync()
