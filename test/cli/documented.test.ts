import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { beforeAll, expect, test } from 'vitest'
import { writeTaxonomy } from '@core/formats/write'
import { readTaxonomy } from '@core/formats/read'
import { textSource } from '@core/io/file'
import { animalFiles } from '../support/animals'
import { workspace } from '../support/cli'

/** The `espalier` lines of a page's `sh` blocks. `open` needs a window, and has its test among those. */
function commandsIn(page: string): string[] {
  return [...readFileSync(page, 'utf8').matchAll(/^```sh\n([^]*?)^```/gm)]
    .flatMap(([, block]) => block.replaceAll('\\\n', '').split('\n'))
    .filter((line) => /^espalier (?!open)/.test(line))
}

/** The anchors that GitHub gives a page's headings. */
function anchorsIn(page: string): string[] {
  return [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  )
}

const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((name) => join('docs', name)),
].filter((page) => page.endsWith('.md'))

/** The files that examples may take for granted. */
const files: Record<string, string | Uint8Array> = {
  ...animalFiles,
  'corpus.jsonl.gz': gzipSync(animalFiles['corpus.jsonl']),
  'abstracts/animals.jsonl': animalFiles['corpus.jsonl'],
}

beforeAll(async () => {
  const { taxonomy } = await readTaxonomy(textSource('gold.tsv', animalFiles['gold.tsv']))
  const links = taxonomy.links
    .slice(1)
    .map((link) => ({ ...link, status: 'proposed' as const, entropy: 0.5 }))
  files['draft.json'] = (await writeTaxonomy({ ...taxonomy, links }, 'json')).content
  files['curated.json'] = (await writeTaxonomy(taxonomy, 'json')).content
  files['taxonomy.owl'] = (await writeTaxonomy(taxonomy, 'owl')).content
})

test.each(pages.filter((page) => commandsIn(page).length > 0))('the commands in %s run', async (page) => {
  const { shell } = workspace(files)
  for (const line of commandsIn(page)) {
    const { status, stderr } = await shell(line)
    expect(status, `${line}\n${stderr}`).toBe(0)
  }
})

test('the overview names every command', async () => {
  const { stdout } = await workspace().espalier('--help')
  const commands = [...stdout.split('Commands:')[1].matchAll(/^ {2}(?!help)(\w+)/gm)].map(([, name]) => name)
  const overview = readFileSync('docs/reference/command-line.md', 'utf8')
  expect(commands).toContain('draft')
  expect(commands.filter((name) => !overview.includes(`\`${name}\``))).toEqual([])
})

test('every link in the manual leads somewhere', () => {
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page
        return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor))
      })
      .map(([link]) => `${page}: ${link}`),
  )
  expect(broken).toEqual([])
})
