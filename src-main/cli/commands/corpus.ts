import { Command, Option } from 'commander'
import { describeReport } from '@core/corpus/report'
import { InputError } from '@core/input-error'
import { limits } from '@core/io/limits'
import { runJob } from '@core/jobs'
import { corpusFiles, withReadingOptions, type ReadingOptions } from '../reading-options'
import { wholeNumber } from '../options'
import { note, outputFile, print, terminalContext } from '../terminal'

/** A larger corpus is read a second time instead. */
const heldCharacters = 200_000_000

const corpus = withReadingOptions(
  new Command('corpus')
    .description('print the documents as they are read, as JSON Lines')
    .argument('<files...>', 'the documents: files or folders')
    .option('--keep-duplicates', 'print every copy of a document'),
).action(async (paths: string[], options: ReadingOptions & { keepDuplicates?: boolean }) => {
  const { forEachBatch } = await import('@core/corpus/read-documents')
  const report = await forEachBatch(
    { files: corpusFiles(paths, options), keepDuplicates: options.keepDuplicates },
    terminalContext(),
    heldCharacters,
    (documents) =>
      print(
        documents
          .map(({ id, title, text, tags }) => `${JSON.stringify({ id, title, text, tags })}\n`)
          .join(''),
      ),
  )
  describeReport(report).forEach((line) => note(line))
  if (report.every(({ records }) => records === 0)) throw new InputError('No documents could be read.')
})

interface TermsOptions extends ReadingOptions {
  corpus: string[]
  top?: number
  from: 'text' | 'tags'
  language?: string
  keepDuplicates?: boolean
  output?: string
}

const terms = withReadingOptions(
  new Command('terms')
    .description('find the terms of some documents, and print them as a term list')
    .requiredOption('--corpus <files...>', 'the documents: files or folders')
    .option(
      '--top <n>',
      'how many terms (default: 20 to 300, by the size of the corpus)',
      wholeNumber(1, limits.terms),
    )
    .addOption(new Option('--from <where>', 'where to find them').choices(['text', 'tags']).default('text'))
    .option('--language <tag>', 'the language of the documents (default: judged from them)')
    .option('--keep-duplicates', 'count every copy of a document')
    .option('-o, --output <file>', 'write the list here instead of to standard output'),
).action(async (options: TermsOptions) => {
  const { top, from, language, keepDuplicates } = options
  const files = corpusFiles(options.corpus, options)
  const target = outputFile(options.output, 'terms.tsv')
  const context = terminalContext()
  const found = await runJob('findTerms', { corpus: { files, keepDuplicates }, top, from, language }, context)
  const { termListText } = await import('@core/terms/term-list-text')
  await context.write(target, termListText(found.terms, target.name))
  describeReport(found.report).forEach((line) => note(line))
  if (!language && found.language !== 'en')
    note(`The documents seem to be in "${found.language}". Draft with --language ${found.language}.`)
})

export const corpusCommands: Command[] = [corpus, terms]
