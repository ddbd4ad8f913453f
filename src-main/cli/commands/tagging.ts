import { Command, Option } from 'commander'
import { describeReport } from '@core/corpus/report'
import { runJob } from '@core/jobs'
import { counted, grouped } from '@core/wording'
import { metadataFrom } from '../draft-sources'
import { readTaxonomyFile } from '../read-taxonomy'
import { corpusFiles, withReadingOptions, type ReadingOptions } from '../reading-options'
import { withRunOptions, type RunOptions } from '../run-options'
import { note, outputFile, terminalContext } from '../terminal'

interface TagOptions extends ReadingOptions, RunOptions {
  corpus: string[]
  output?: string
  match: 'text' | 'tags'
  language?: string
  keepDuplicates?: boolean
}

const tag = withRunOptions(
  withReadingOptions(
    new Command('tag')
      .description('list the concepts that each document mentions, and their ancestors')
      .argument('<taxonomy>', 'a taxonomy in any format')
      .requiredOption('--corpus <files...>', 'the documents: files or folders')
      .option('-o, --output <file>', 'a .csv, .tsv or .xlsx file (default: CSV on standard output)')
      .addOption(
        new Option('--match <where>', 'where to look for the concepts')
          .choices(['text', 'tags'])
          .default('text'),
      )
      .option('--language <tag>', "the language of the documents (default: the taxonomy's)")
      .option('--keep-duplicates', 'give a row to every copy of a document'),
  ),
).action(async (path: string, options: TagOptions) => {
  const { match, keepDuplicates } = options
  const { language } = metadataFrom({ language: options.language })
  const corpus = { files: corpusFiles(options.corpus, options), keepDuplicates }
  const target = outputFile(options.output, 'tags.csv')
  const context = terminalContext(options)
  const taxonomy = await readTaxonomyFile(path, context, { language, encoding: options.encoding })
  const { report, documents, uncovered, notes } = await runJob(
    'exportTags',
    { taxonomy, corpus, match, language, target },
    context,
  )
  for (const line of [...describeReport(report), ...notes]) note(line)
  note(`Tagged ${counted(documents, 'document')}: ${grouped(uncovered)} with no concept.`)
})

export const taggingCommands: Command[] = [tag]
