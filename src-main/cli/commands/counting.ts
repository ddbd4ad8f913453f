import { Command, InvalidArgumentError, Option } from 'commander'
import { missingShards, shardOf } from '@core/counts/shards'
import { InputError } from '@core/input-error'
import { defaultMetadata } from '@core/taxonomy/defaults'
import { counted } from '@core/wording'
import { readTerms } from '../draft-sources'
import { withRunOptions, type RunOptions } from '../run-options'
import { inputFiles, note, outputFile, terminalContext } from '../terminal'

interface CountOptions extends RunOptions {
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
  new Command('count')
    .description('count the terms in one shard of a corpus, for merge')
    .requiredOption('--corpus <files...>', 'the documents: files or folders')
    .requiredOption('--terms <file>', 'one term a line, or a table with label and synonyms')
    .requiredOption('-o, --output <file>', 'the counts file to write')
    .option('--shard <i/n>', 'take only the i-th of every n files', parseShard)
    .addOption(
      new Option('--match <where>', 'where to look for the terms').choices(['text', 'tags']).default('text'),
    )
    .option('--language <tag>', 'the language of the terms and documents', defaultMetadata.language)
    .option('--keep-duplicates', 'count every copy of a document, as this command always does'),
).action(async (options: CountOptions) => {
  const { shard, match, language } = options
  const all = inputFiles(options.corpus)
  const files = (shard ? shardOf(all, shard.number, shard.of) : all).map((file) => ({ file }))
  const target = outputFile(options.output)
  const context = terminalContext(options)
  const settings = { terms: await readTerms(options.terms, context), match, language }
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
    const merged = await mergeFiles(files, context)
    const missing = merged.shards ? missingShards(merged.shards) : []
    if (missing.length > 0 && !options.partial) {
      throw new InputError(
        `The counts lack ${counted(missing.length, 'shard')} of ${merged.shards!.of}: ${missing.join(',')}. Count what is missing, or pass --partial.`,
      )
    }
    await context.write(target, writeCounts(merged))
    note(`Merged ${counted(files.length, 'file')}: ${counted(merged.counts.documents, 'document')}.`)
  })

export const countingCommands: Command[] = [count, merge]
