// Times the readers of tables, outlines, lists, projects and single documents at ten times a usual size. Build first.
//   npx tsx test/bench/readers.ts [CONCEPTS] [PAGES]
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import writeWorkbook from 'write-excel-file/node'
import { layerOf } from '@core/project/layers'
import { writeProjectFile } from '@core/project/project-file'
import { changesBetween } from '@core/taxonomy/changes-between'
import { emptyTaxonomy } from '@core/taxonomy/defaults'
import { pdfOf } from '../core/corpus/exports'
import { nodesOf, shapes } from '../core/formats/shapes'
import { exampleProject } from '../support/example-project'
import { docxOf, odtOf } from '../support/office'
import { measure } from './measure'

const nodes = nodesOf(Number(process.argv[2] ?? 30_000))
const pages = Array.from({ length: Number(process.argv[3] ?? 300) }, (_, page) =>
  Array.from(
    { length: 40 },
    (_, line) => `Otters of ${(page * 40 + line).toString(26)} were kept by a river and fed on fish.`,
  ),
)
const folder = mkdtempSync(join(tmpdir(), 'espalier-readers-'))
const output = join(folder, 'out.json')

function time(name: string, content: string | Uint8Array, before: string[], after: string[] = []) {
  writeFileSync(join(folder, name), content)
  const line = [process.execPath, 'out/main/espalier.js', ...before, join(folder, name), ...after]
  const { processorSeconds, megabytes } = measure(line)
  console.log(
    `| ${name} | ${(content.length / 2 ** 20).toFixed(1)} | ${processorSeconds!.toFixed(1)} | ${megabytes!.toFixed(0)} |`,
  )
  if (after.length > 0 && JSON.parse(readFileSync(output, 'utf8')).links.length !== nodes.length - 1)
    throw new Error(`${name} was misread.`)
}

/** Of the taxonomy that was read last, with a decision in the log for each link. */
function projectFile() {
  const { concepts, links } = JSON.parse(readFileSync(output, 'utf8'))
  const layer = layerOf(changesBetween(emptyTaxonomy(), { ...emptyTaxonomy(), concepts, links }))
  const log = links.map(({ child }: { child: string }) => ({
    ...exampleProject.log[0],
    id: child,
    concept: child,
  }))
  const project = { ...exampleProject.project, layers: [layer.id] }
  return writeProjectFile({ project, layers: [layer], log, versions: [], attachments: {} })
}

async function main() {
  console.log('| Sample | MB | Processor s | Peak MB |\n|---|---|---|---|')
  for (const [name, write] of Object.entries(shapes)) time(name, write(nodes), ['convert'], ['-o', output])
  const indented = nodes.map(({ label, path }) => [
    { value: label, indent: path.length, align: 'left' as const },
  ])
  time('indented.xlsx', await writeWorkbook(indented).toBuffer(), ['convert'], ['-o', output])
  time('project.espalier', await projectFile(), ['convert'], ['-o', output])
  const moves = nodes.slice(1).map(({ label, path }) => `${label},${path.at(-2)!.label},yes\n`)
  time(
    'answers.csv',
    `Concept,Parent,Answer\n${moves.join('')}`,
    ['apply', join(folder, 'depths.csv')],
    ['-o', output],
  )
  writeFileSync(join(folder, 'one.txt'), 'Otters.')
  const list = nodes.map(({ label }, at) => `${at + 1}. ${label}\n`).join('')
  time('list.txt', list, [
    'count',
    '-o',
    join(folder, 'counts'),
    '--corpus',
    join(folder, 'one.txt'),
    '--terms',
  ])
  for (const [name, content] of Object.entries({
    'a.pdf': pdfOf(pages),
    'a.docx': docxOf(pages.flat()),
    'a.odt': odtOf(pages.flat()),
  }))
    time(name, content, ['corpus'])
}

void main().finally(() => rmSync(folder, { recursive: true }))
