import { createHash } from 'node:crypto'
import { Command } from 'commander'
import { cbor, modelResource, type Model } from '@core/drafting/evidence/model'
import { fitHeadingMap } from '@core/drafting/evidence/families/heading-map'
import { readSignals, type TrainingList } from '@core/drafting/evidence/training/examples'
import { summarise } from '@core/drafting/evidence/training/scores'
import { defaultRecipe, train } from '@core/drafting/evidence/training/train'
import { messageOf } from '@core/input-error'
import { openEncoder } from '@core/meaning/encoder'
import { loadSubjectHeadings } from '@core/terms/subject-headings'
import { note, outputFile, print, terminalContext } from '../cli/terminal'
import { readCollections } from './read-data'

async function run(
  folder: string,
  { output, without }: { output: string; without?: string[] },
): Promise<void> {
  const context = terminalContext({ threads: 1, cache: true })
  const encoders = {
    default: await openEncoder(context, 'default'),
    multilingual: await openEncoder(context, 'multilingual'),
    larger: await openEncoder(context, 'larger'),
  }
  const headingMaps: Model['headingMaps'] = {}
  for (const encoder of Object.values(encoders))
    headingMaps[encoder.id] = await fitHeadingMap(await loadSubjectHeadings(context), encoder)

  const lists: TrainingList[] = []
  for (const collection of readCollections(folder)) {
    for await (const list of readSignals(collection, encoders, headingMaps, context))
      context.report({ stage: `Reading the signals of list ${lists.push(list)}` })
  }
  for (const pattern of without ?? [undefined]) {
    const recipe = { ...defaultRecipe, without: pattern === undefined ? undefined : new RegExp(pattern) }
    const { networks, scores } = train(lists, recipe, note)
    const table = summarise(scores).map((row) => `${row.join('\t')}\n`)
    await print((pattern === undefined ? '' : `Without ${pattern}\n`) + table.join(''))
    if (pattern !== undefined) continue
    const weights = { ...networks, headingMaps }
    const id = createHash('sha256').update(cbor.encode(weights)).digest('hex').slice(0, 12)
    await context.write(outputFile(output), cbor.encode({ id, ...weights } satisfies Model))
  }
}

new Command('npm run train --')
  .description(
    'Retrains the evidence drafter, and prints its scores on the subjects that each network has not seen.',
  )
  .argument('<folder>', 'holds benchmarks, corpora and vocabularies')
  .option('-o, --output <file>', 'where to write the model', `resources/${modelResource}`)
  .option('--without <patterns...>', 'score once without the signals that each matches; write no model')
  .action(run)
  .parseAsync()
  .catch((error: unknown) => {
    note(messageOf(error))
    process.exitCode = 1
  })
