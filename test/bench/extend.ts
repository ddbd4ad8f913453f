// Measures extending a vocabulary, by taking leaves out of one and giving them back with `draft --keep`.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Command } from 'commander'
import { parse } from 'csv-parse/sync'
import { stringify } from 'csv-stringify/sync'
import { randomLcg } from 'd3-random'
import { shuffler } from 'd3-array'
import { percent } from '@core/wording'
import { measure, summarise } from './measure'

const scratch = mkdtempSync(join(tmpdir(), 'espalier-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true }))

function rowsOf(path: string): Record<string, string>[] {
  return parse(readFileSync(path), { columns: true, delimiter: '\t', quote: false, relax_column_count: true })
}

/** Writes the branch without some of its leaves, and gives a function that drafts them back in. */
function withoutLeaves(branch: string, howMany: (leaves: number) => number) {
  const [terms, gold] = ['terms.tsv', 'gold.tsv'].map((name) => rowsOf(join(branch, name)))
  const parents = new Map(terms.map(({ label }) => [label, [] as string[]]))
  for (const { child, parent } of gold) parents.get(child)!.push(parent)
  const inner = new Set(gold.map(({ parent }) => parent))
  const leaves = terms.filter(({ label }) => !inner.has(label) && parents.get(label)!.length > 0)
  const taken = new Set(shuffler(randomLcg(1))(leaves).slice(0, howMany(leaves.length)))
  const kept = terms
    .filter((term) => !taken.has(term))
    .flatMap(({ label, synonyms }) => {
      const own = parents.get(label)!
      return (own.length > 0 ? own : ['']).map((parent) => ({ child: label, parent, synonyms }))
    })
  const [keep, list, output] = ['keep.csv', 'terms.csv', 'out.json'].map((name) => join(scratch, name))
  writeFileSync(keep, stringify(kept, { header: true }))
  const languageFile = join(branch, 'language.txt')
  const language = existsSync(languageFile) ? readFileSync(languageFile, 'utf8').trim() : 'en'
  const options = ['--keep', keep, '--terms', list, '--language', language, '-o', output]
  return {
    size: terms.length - taken.size,
    truth: [...taken].map(({ label }) => ({ label, parents: parents.get(label)! })),
    draft(more: string[], from?: number, to?: number) {
      writeFileSync(list, stringify([...taken].slice(from, to), { header: true }))
      return measure([process.execPath, 'out/main/espalier.js', 'draft', ...options, ...more])
    },
    output,
  }
}

const program = new Command('tsx test/bench/extend.ts')

program
  .command('accuracy <suite> [options...]')
  .description('give back 15% of the leaves of each branch: a folder with terms.tsv and gold.tsv')
  .action((suite: string, options: string[]) => {
    const total = { terms: 0, right: 0, inFive: 0 }
    for (const name of readdirSync(suite).filter((each) => existsSync(join(suite, each, 'gold.tsv')))) {
      const { truth, draft, output } = withoutLeaves(join(suite, name), (leaves) => Math.round(0.15 * leaves))
      draft(options)
      const { concepts, links } = JSON.parse(readFileSync(output, 'utf8'))
      const labelOf = (id?: string) => concepts.find((concept) => concept.id === id)?.label
      for (const { label, parents } of truth) {
        // A leaf that is taken for a concept of the vocabulary counts as wrong.
        const { id, candidates = [] } = concepts.find((concept) => concept.label === label) ?? {}
        total.terms++
        if (parents.includes(labelOf(links.find(({ child }) => child === id)?.parent))) total.right++
        if (candidates.slice(0, 5).some(({ parent }) => parents.includes(labelOf(parent)))) total.inFive++
      }
    }
    const { terms, right, inFive } = total
    console.log(
      `${terms} leaves: ${percent(right / terms)} placed right, ${percent(inFive / terms)} in the first five`,
    )
  })

program
  .command('speed <branch> [options...]')
  .description('give back 20 leaves, four times over and each time others, starting with an empty cache')
  .action((branch: string, options: string[]) => {
    process.env.XDG_CACHE_HOME = scratch
    const { size, draft } = withoutLeaves(branch, () => 80)
    const [first, ...later] = [0, 20, 40, 60].map((from) => draft(options, from, from + 20))
    const { seconds, processorSeconds, megabytes } = summarise(later)
    console.log(`20 terms in ${size} concepts: ${first.seconds.toFixed(1)} s at first`)
    console.log(
      `Then ${seconds.toFixed(1)} s, ${processorSeconds!.toFixed(1)} s of processor, ${Math.round(megabytes!)} MB`,
    )
  })

program.parse()
