import { Command, InvalidArgumentError, Option } from 'commander'
import { floorsFigure, movementTables, ranksTable, shapeTable } from '@core/evaluation/profile/profile-report'
import { tableText } from '@core/evaluation/report/table-text'
import { defaultStudySettings as defaults, studyLimits } from '@core/evaluation/study/defaults'
import type { PitShape } from '@core/evaluation/study/settings'
import { studyCaption, studyReport } from '@core/evaluation/study/study-report'
import { runJob } from '@core/jobs'
import type { JobContext } from '@core/runtime/context'
import { numberBetween, wholeNumber } from '../options'
import { readTaxonomyFile } from '../read-taxonomy'
import { withEncodingOption, type EncodingOption } from '../encoding-option'
import { saveReport } from '../save-report'
import { print, terminalContext } from '../terminal'

interface ReportOptions extends EncodingOption {
  json?: boolean
  output?: string
}

interface StudyOptions extends ReportOptions {
  floors?: number
  children?: Pick<PitShape, 'leastChildren' | 'mostChildren'>
  exponent?: number
  estimate?: string
  taxonomy?: string
  share: number
  depth?: number[]
  trials: number
  seed: number
  shortcut?: boolean
  curves?: boolean
}

function childRange(text: string): StudyOptions['children'] {
  const counts = text.split(/-|–|\.\./).map(wholeNumber(1, studyLimits.children))
  if (counts.length > 2) throw new InvalidArgumentError('Give a number such as 3, or a range such as 2-5.')
  return { leastChildren: counts[0], mostChildren: counts[counts.length - 1] }
}

/** A bare 0.5 is refused, since it could mean a half or half a percent. */
function percentage(text: string): number {
  const value = numberBetween(0, 100)(text.replace(/\s*%$/, ''))
  if (value > 0 && value < 1 && !text.endsWith('%')) {
    throw new InvalidArgumentError(
      `Give a percentage: ${+(value * 100).toFixed(4)}%, or ${value}% if you mean so little.`,
    )
  }
  return value
}

async function pitOf(
  { estimate, floors, children, exponent, encoding }: StudyOptions,
  context: JobContext,
): Promise<PitShape> {
  let pit = defaults.pit
  if (estimate !== undefined) {
    const taxonomy =
      estimate.toLowerCase() === 'wordnet'
        ? undefined
        : await readTaxonomyFile(estimate, context, { encoding })
    pit = await runJob('estimatePit', { taxonomy }, context)
  }
  return { ...pit, ...children, floors: floors ?? pit.floors, exponent: exponent ?? pit.exponent }
}

const study = withEncodingOption(new Command('study'))
  .description('run the Monte Carlo study of FloorRank, PageRank and Information Content (Ulanov et al.)')
  .option(
    '--floors <n>',
    `of each primitive ideal taxonomy, or PIT (default: ${defaults.pit.floors})`,
    wholeNumber(2, studyLimits.floors),
  )
  .option(
    '--children <n[-m]>',
    `of an inner node; one number makes a regular PIT (default: ${defaults.pit.leastChildren}-${defaults.pit.mostChildren})`,
    childRange,
  )
  .option(
    '--exponent <x>',
    `of the power law for the number of children (default: ${defaults.pit.exponent})`,
    numberBetween(-studyLimits.exponent, studyLimits.exponent),
  )
  .option('--estimate <file|wordnet>', 'take those three from a taxonomy, or from WordNet’s nouns')
  .addOption(
    new Option('--taxonomy <file>', 'perturb this taxonomy instead of PITs').conflicts([
      'floors',
      'children',
      'exponent',
      'estimate',
    ]),
  )
  .option('--share <percent>', 'of the nodes to perturb', percentage, defaults.share * 100)
  .option(
    '--depth <floor...>',
    'down to which to perturb (default: the middle floor and the last)',
    (text: string, depths: number[] = []) => [...depths, wholeNumber(2)(text)],
  )
  .option('--trials <n>', 'for each figure', wholeNumber(1, studyLimits.trials), defaults.trials)
  .option(
    '--seed <n>',
    'the same seed gives the same output',
    wholeNumber(0, studyLimits.seed),
    defaults.seed,
  )
  .option('--shortcut', 'compute Spearman by the formula that ignores ties')
  .option('--curves', 'also vary the share from 0 to 100% (implied by --output)')
  .option('--json', 'print the results as JSON')
  .option('-o, --output <folder>', 'save the tables as CSV and the plots as SVG')
  .action(async (options: StudyOptions) => {
    const { share, depth = [], trials, seed, shortcut = false, json, output } = options
    const context = terminalContext()
    const taxonomy =
      options.taxonomy === undefined ? undefined : await readTaxonomyFile(options.taxonomy, context, options)
    const curves = options.curves ?? output !== undefined
    const settings = {
      pit: await pitOf(options, context),
      share: share / 100,
      depths: depth,
      trials,
      seed,
      shortcut,
      curves,
    }
    const result = await runJob('study', { settings, taxonomy }, context)
    const report = studyReport(result)
    if (output !== undefined) await saveReport(output, report)
    await print(
      json
        ? `${JSON.stringify({ ...result, settings: { ...settings, pit: taxonomy ? undefined : settings.pit } }, null, 2)}\n`
        : [`${studyCaption(settings, result, options.taxonomy)}\n`, ...report.tables.map(tableText)].join(
            '\n',
          ),
    )
  })

const profile = withEncodingOption(new Command('profile'))
  .description('describe the shape of a taxonomy, and rank its concepts by generality')
  .argument('<file>', 'a taxonomy in any format')
  .option('--since <file>', 'an earlier version: show how far the ranks have moved')
  .option('--json', 'print the results as JSON')
  .option('-o, --output <folder>', 'save the tables as CSV and the plot as SVG')
  .action(async (path: string, { since, json, output, encoding }: ReportOptions & { since?: string }) => {
    const context = terminalContext()
    const taxonomy = await readTaxonomyFile(path, context, { encoding })
    const before = since === undefined ? undefined : await readTaxonomyFile(since, context, { encoding })
    const result = await runJob('profile', { taxonomy }, context)
    const movement = before && (await runJob('rankMovement', { before, after: taxonomy }, context))
    const tables = [
      shapeTable(result.shape),
      ranksTable(result),
      ...(movement ? movementTables(movement) : []),
    ]
    if (output !== undefined) await saveReport(output, { tables, figures: [floorsFigure(result.shape)] })
    await print(
      json ? `${JSON.stringify({ ...result, movement }, null, 2)}\n` : tables.map(tableText).join('\n'),
    )
  })

export const studyCommands: Command[] = [study, profile]
