import { Command } from 'commander'
import type { GoldOptions } from '@core/evaluation/gold/gold-standard'
import { defaultGrid } from '@core/evaluation/gold/sweep-defaults'
import type { Report } from '@core/evaluation/report/model'
import { tableText } from '@core/evaluation/report/table-text'
import { InputError } from '@core/input-error'
import { runJob } from '@core/jobs'
import { emptyTaxonomy } from '@core/taxonomy/defaults'
import { corpusFrom, metadataFrom, readTerms, withSourceOptions, type SourceOptions } from '../draft-sources'
import { fractions, once } from '../options'
import { readTaxonomyFile } from '../read-taxonomy'
import { withEncodingOption, type EncodingOption } from '../encoding-option'
import { saveReport } from '../save-report'
import { note, print, terminalContext } from '../terminal'

interface ScoringOptions extends GoldOptions, EncodingOption {
  gold?: string
  json?: boolean
  output?: string
}

function withScoringOptions(command: Command): Command {
  return command
    .option('--shared-only', 'score only the concepts that both sides have')
    .option('--accepted-only', "leave out the gold standard's unreviewed links")
    .option('--json', 'print every result as JSON')
    .option('-o, --output <folder>', 'also save the tables as CSV and the plots as SVG')
}

async function present(
  { json, output }: ScoringOptions,
  result: object,
  text: string[],
  report: Report,
): Promise<void> {
  if (output !== undefined) await saveReport(output, report)
  await print(json ? `${JSON.stringify(result)}\n` : text.join('\n'))
}

const evaluate = withScoringOptions(
  withEncodingOption(new Command('evaluate'))
    .description('score a taxonomy against a gold standard')
    .argument('<file>', 'the taxonomy, in any format')
    .requiredOption('--gold <file>', 'the gold standard, in any format', once)
    .option('--links', 'also list the wrong and the missing links'),
).action(async (path: string, options: ScoringOptions & { gold: string; links?: boolean }) => {
  const { sharedOnly, acceptedOnly } = options
  const context = terminalContext()
  const taxonomy = await readTaxonomyFile(path, context, options)
  const gold = await readTaxonomyFile(options.gold, context, options)
  const evaluation = await runJob('evaluate', { taxonomy, gold, sharedOnly, acceptedOnly }, context)

  const { describeCoverage, describeVerdicts, evaluationReport } =
    await import('@core/evaluation/gold/evaluation-report')
  for (const line of describeCoverage(evaluation.coverage, sharedOnly)) note(line)
  const report = evaluationReport(evaluation, taxonomy.metadata.title)
  const tables = report.tables.slice(0, options.links ? 3 : 1)
  await present(options, evaluation, [...tables.map(tableText), `${describeVerdicts(evaluation)}\n`], report)
})

interface SweepOptions extends SourceOptions, ScoringOptions {
  tauS?: number[]
  tauR?: number[]
  rerank?: boolean
}

const sweep = withScoringOptions(
  withSourceOptions(new Command('sweep').description('compare methods and settings against a gold standard'))
    .option('--gold <file>', 'the gold standard; without --terms, its concepts are the terms', once)
    .optionsGroup('Options:')
    .option('--tau-s <x...>', 'the values of τS (default: 0 to 0.2 in steps of 0.01)', fractions)
    .option('--tau-r <x...>', 'the values of τR (default: 0 to 0.06 in steps of 0.005)', fractions)
    .option('--rerank', 'also try each variant with reranking, which takes far longer'),
).action(async (options: SweepOptions) => {
  const { match, dictionary, sharedOnly, acceptedOnly } = options
  const { tauS = defaultGrid.tauS, tauR = defaultGrid.tauR, rerank = false } = options
  const metadata = metadataFrom(options)
  const corpus = corpusFrom(options)
  if (options.gold === undefined && !options.sample)
    throw new InputError('Name the gold standard with --gold.')
  const context = terminalContext(options)
  const gold =
    options.gold === undefined
      ? (await runJob('sample', {}, context)).gold
      : await readTaxonomyFile(options.gold, context, options)
  let taxonomy = { ...gold, metadata: { ...gold.metadata, ...metadata } }
  if (options.terms !== undefined) {
    const terms = await readTerms(options.terms, context, options.encoding)
    taxonomy = { ...emptyTaxonomy(metadata), concepts: terms.map((term) => ({ id: term.label, ...term })) }
  }
  const { lines, ...comparison } = await runJob(
    'sweep',
    { corpus, taxonomy, gold, matching: { match, dictionary }, tauS, tauR, rerank, sharedOnly, acceptedOnly },
    context,
  )

  const { describeCoverage } = await import('@core/evaluation/gold/evaluation-report')
  const { comparisonReport } = await import('@core/evaluation/gold/comparison-report')
  for (const line of [...lines, ...describeCoverage(comparison.coverage, sharedOnly)]) note(line)
  const report = comparisonReport({ lines, ...comparison })
  const summaries = report.tables.filter(({ name }) =>
    ['methods', 'best-settings', 'reranking'].includes(name),
  )
  await present(options, comparison, summaries.map(tableText), report)
})

export const evaluationCommands: Command[] = [evaluate, sweep]
