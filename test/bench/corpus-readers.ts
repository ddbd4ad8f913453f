// Times `espalier corpus` on one invented record in every format, repeated. Build first.
//   npx tsx test/bench/corpus-readers.ts [RECORDS]
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { exportFiles, paper, pubmedAbstracts } from '../core/corpus/exports'
import { papersOf, producers } from '../core/corpus/producers'
import { measure } from './measure'

const records = Number(process.argv[2] ?? 10_000)
const longText = `${paper.text} ${'They were kept by a river and fed on fish for two years. '.repeat(25)}`
const names = ['proquest.txt', 'cochrane.txt', 'embase.txt', 'cochrane.ris', 'work.json']
const samples = [
  ...exportFiles
    .filter(({ name }) => names.includes(name))
    .map(({ name, content }) => ({ name, content: content.replace(paper.text, longText) })),
  {
    name: 'abstracts.txt',
    content: `${pubmedAbstracts.split('\n\n\n')[0].replace('Many.', longText)}\n\n\n`,
  },
]

const repeated = samples.map(({ name, content }) => ({
  name,
  whole: () =>
    Array.from({ length: records }, (_, at) =>
      content.replaceAll('otter.1', `otter.${at}`).replace('PMID: 7', `PMID: ${at + 1}`),
    ).join(''),
}))
const papers = papersOf(records, longText)
const written = Object.entries(producers).map(([name, write]) => ({ name, whole: () => write(papers) }))

const folder = mkdtempSync(join(tmpdir(), 'espalier-readers-'))
try {
  console.log('| Sample | MB | Processor s | Peak MB |\n|---|---|---|---|')
  for (const sample of [...repeated, ...written]) {
    const [name, whole] = [sample.name, sample.whole()]
    const path = join(folder, name)
    writeFileSync(path, whole)
    const { processorSeconds, megabytes, stderr } = measure([
      process.execPath,
      'out/main/espalier.js',
      'corpus',
      path,
    ])
    if (!stderr.replaceAll(',', '').includes(`: ${records} documents`))
      throw new Error(`${name} was misread. ${stderr}`)
    console.log(
      `| ${name} | ${(whole.length / 2 ** 20).toFixed(0)} | ${processorSeconds!.toFixed(1)} | ${megabytes!.toFixed(0)} |`,
    )
  }
} finally {
  rmSync(folder, { recursive: true })
}
