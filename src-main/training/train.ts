import { createHash } from 'node:crypto'
import { Command } from 'commander'
import { cbor, modelResource, type Model } from '@core/drafting/evidence/model'
import { WordNet } from '@core/dictionary/wordnet'
import { fitHierarchyMaps, wordNetFamilies } from '@core/drafting/evidence/encoding/hierarchy-maps'
import { loadTopicFamilies } from '@core/drafting/evidence/lexicon/topic-table'
import { readSignals, type TrainingList } from '@core/drafting/evidence/training/examples'
import { summarise } from '@core/drafting/evidence/training/scores'
import { defaultRecipe, train } from '@core/drafting/evidence/training/train'
import { messageOf } from '@core/input-error'
import { openEncoder } from '@core/meaning/encoder'
import { note, outputFile, print, terminalContext } from '../cli/terminal'
import { readCollections } from './read-data'

async function run(
  folder: string,
  { output, without }: { output: string; without?: string[] },
): Promise<void> {
  const context = terminalContext({ threads: 1, cache: true })
  const encoders = {
    default: await openEncoder(context, 'default', 'full'),
    multilingual: await openEncoder(context, 'multilingual', 'full'),
    larger: await openEncoder(context, 'larger', 'full'),
  }
  const tables = [await loadTopicFamilies(context), wordNetFamilies(await WordNet.load(context, ['noun']))]
  const maps: Model['maps'] = {}
  for (const encoder of Object.values(encoders)) maps[encoder.id] = await fitHierarchyMaps(tables, encoder)

  const lists: TrainingList[] = []
  for (const collection of readCollections(folder)) {
    for await (const list of readSignals(collection, encoders, maps, context))
      context.report({ stage: `Reading the signals of list ${lists.push(list)}` })
  }
  for (const pattern of without ?? [undefined]) {
    const recipe = { ...defaultRecipe, without: pattern === undefined ? undefined : new RegExp(pattern) }
    const { networks, scores } = train(lists, recipe, note)
    const table = summarise(scores).map((row) => `${row.join('\t')}\n`)
    await print((pattern === undefined ? '' : `Without ${pattern}\n`) + table.join(''))
    if (pattern !== undefined) continue
    const weights = { ...networks, maps }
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
