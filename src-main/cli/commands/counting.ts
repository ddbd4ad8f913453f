import { Command, InvalidArgumentError, Option } from 'commander'
import { shardOf } from '@core/counts/shards'
import { tallyFor } from '@core/counts/tallies'
import { defaultDraftSettings } from '@core/drafting/defaults'
import type { DraftSettings } from '@core/drafting/settings'
import { defaultMetadata } from '@core/taxonomy/defaults'
import { counted } from '@core/wording'
import { metadataFrom, readTerms } from '../draft-sources'
import { once } from '../options'
import { corpusFiles, withReadingOptions, type ReadingOptions } from '../reading-options'
import { withRunOptions, type RunOptions } from '../run-options'
import { inputFiles, note, outputFile, terminalContext } from '../terminal'

interface CountOptions extends RunOptions, ReadingOptions {
  method: DraftSettings['method']
  corpus: string[]
  terms: string
  output: string
  match: 'text' | 'tags'
  language: string
  shard?: { number: number; of: number }
}

function parseShard(text: string): CountOptions['shard'] {
  const [, number, of] = (/^(\d{1,6})\/(\d{1,6})$/.exec(text) ?? []).map(Number)
  if (number >= 1 && number <= of) return { number, of }
  throw new InvalidArgumentError('Give it as 3/10, for the third of ten. The first is 1.')
}

const count = withRunOptions(
  withReadingOptions(
    new Command('count')
      .description('count the terms in one shard of a corpus, for merge')
      .requiredOption('--corpus <files...>', 'the documents: files or folders')
      .requiredOption('--terms <file>', 'one term a line, or a table with label and synonyms', once)
      .requiredOption('-o, --output <file>', 'the counts file to write')
      .option('--shard <i/n>', 'take only the i-th of every n files', parseShard)
      .addOption(
        new Option('--match <where>', 'where to look for the terms')
          .choices(['text', 'tags'])
          .default('text'),
      )
      .addOption(
        new Option('--method <name>', 'the drafter that will use the counts')
          .choices(['evidence', 'heymann', 'consensus'])
          .default(defaultDraftSettings.method),
      )
      .option('--language <tag>', 'the language of the terms and documents', defaultMetadata.language)
      .option('--keep-duplicates', 'count every copy of a document, as this command always does'),
  ),
).action(async (options: CountOptions) => {
  const { shard, match } = options
  const { language = defaultMetadata.language } = metadataFrom({ language: options.language })
  const all = corpusFiles(options.corpus, options)
  const files = shard ? shardOf(all, shard.number, shard.of) : all
  const target = outputFile(options.output)
  const context = terminalContext(options)
  const settings = {
    terms: await readTerms(options.terms, context, options.encoding),
    match,
    language,
    tally: tallyFor(options.method),
  }
  const { countCorpus } = await import('@core/counts/count-corpus')
  const { writeCounts } = await import('@core/counts/counts-file')
  const { describeReport } = await import('@core/corpus/report')
  const { report, ...counts } = await countCorpus(
    { corpus: { files, keepDuplicates: true }, ...settings },
    context,
  )
  const shards = shard && { numbers: [shard.number], of: shard.of }
  await context.write(target, writeCounts({ settings, counts, shards }))
  for (const line of describeReport(report)) note(line)
})

const merge = new Command('merge')
  .description('join counts files, in any order, for draft --counts')
  .argument('<files...>', 'counts files, or folders of them')
  .requiredOption('-o, --output <file>', 'the counts file to write')
  .option('--partial', 'allow shards to be missing')
  .action(async (paths: string[], options: { output: string; partial?: boolean }) => {
    const files = inputFiles(paths)
    const target = outputFile(options.output)
    const context = terminalContext()
    const { mergeFiles } = await import('@core/counts/merge-files')
    const { writeCounts } = await import('@core/counts/counts-file')
    const merged = await mergeFiles(files, context, options.partial)
    await context.write(target, writeCounts(merged))
    note(`Merged ${counted(files.length, 'file')}: ${counted(merged.counts.documents, 'document')}.`)
  })

export const countingCommands: Command[] = [count, merge]
