import { join } from 'node:path'
import { Command } from 'commander'
import { defaultDraftSettings } from '@core/drafting/defaults'
import { runJob } from '@core/jobs'
import { percent } from '@core/wording'
import { makeFolder, outputFile, print, terminalContext } from '../terminal'

export const demo = new Command('demo')
  .description('draft the sample, show what came of it, and write it as OWL and JSON')
  .option('-o, --output <folder>', 'where to write', 'demo-output')
  .action(async ({ output }: { output: string }) => {
    makeFolder(output)
    const context = terminalContext()
    const { title, credit, terms, gold } = await runJob('sample', {}, context)
    const { taxonomy, report } = await runJob(
      'draft',
      {
        corpus: { files: [], sample: true },
        terms,
        settings: defaultDraftSettings,
        metadata: { title },
        evidence: 'explained',
      },
      context,
    )
    const paths = ['owl', 'json'].map((extension) => join(output, `instruments.${extension}`))
    for (const path of paths) await runJob('exportTaxonomy', { taxonomy, target: outputFile(path) }, context)
    const { parentAccuracy } = await runJob('evaluate', { taxonomy, gold }, context)

    const { overview } = await import('../overview')
    const summary = [
      ...report.lines,
      `The parent is the one in WordNet for ${percent(parentAccuracy)} of the terms, going by its text alone.`,
      `Wrote ${paths.join(' and ')}, with every link marked as proposed.`,
      credit,
    ]
    await print(`${overview(taxonomy)}\n${summary.join('\n')}\n`)
  })
