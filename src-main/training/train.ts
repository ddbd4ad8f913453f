import { statSync } from 'node:fs'
import { Command } from 'commander'
import { cbor, modelResource } from '@core/drafting/evidence/model'
import type { Suite } from '@core/drafting/evidence/training/branch'
import { dealFolds, prepareLessons, summarise } from '@core/drafting/evidence/training/course'
import { defaultRecipe, train } from '@core/drafting/evidence/training/train'
import { InputError, messageOf } from '@core/input-error'
import { wholeNumber } from '../cli/options'
import { note, outputFile, print, terminalContext } from '../cli/terminal'
import { readSuite } from './read-suite'

interface Options {
  output: string
  folds: number
  without?: string[]
}

async function run(paths: string[], { output, folds, without }: Options): Promise<void> {
  const context = terminalContext()
  const starts = [...paths.keys()].filter((at) => statSync(paths[at]).isDirectory())
  if (starts[0] !== 0) throw new InputError('Name a folder of benchmarks first, and then its corpus files.')
  const suites: Suite[] = []
  for (const [turn, start] of starts.entries()) {
    suites.push(await readSuite(paths[start], paths.slice(start + 1, starts[turn + 1]), context))
  }
  const foldsByBranch = dealFolds(suites, folds)
  if (foldsByBranch.size < folds) throw new InputError(`${folds} folds need at least as many branches.`)
  const lessons = await prepareLessons(suites, foldsByBranch, context)
  for (const pattern of without ?? [undefined]) {
    const recipe = {
      ...defaultRecipe,
      folds,
      without: pattern === undefined ? undefined : new RegExp(pattern),
    }
    const { model, scores } = train(lessons, ({ branch }) => foldsByBranch.get(branch.name)!, recipe, note)
    const table = summarise(lessons, scores).map((row) => `${row.join('\t')}\n`)
    await print((pattern === undefined ? '' : `Without ${pattern}\n`) + table.join(''))
    if (pattern === undefined) await context.write(outputFile(output), cbor.encode(model))
  }
}

new Command('npm run train --')
  .description('Retrains the evidence drafter, and prints its scores by cross-validation over branches.')
  .argument('<paths...>', 'each folder of benchmarks, followed by its corpus files')
  .option('-o, --output <file>', 'where to write the model', `resources/${modelResource}`)
  .option('--folds <count>', 'folds, and so networks a pass', wholeNumber(2), defaultRecipe.folds)
  .option('--without <patterns...>', 'score once without the signals that each matches; write no model')
  .action(run)
  .parseAsync()
  .catch((error: unknown) => {
    note(messageOf(error))
    process.exitCode = 1
  })
