import { Option, type Command } from 'commander'
import type { Corpus } from '@core/corpus/document'
import type { DraftSettings } from '@core/drafting/settings'
import { metadataProblems, withSettings } from '@core/formats/metadata'
import { InputError } from '@core/input-error'
import { runJob } from '@core/jobs'
import type { JobContext } from '@core/jobs/context'
import { defaultMetadata } from '@core/taxonomy/defaults'
import type { Metadata, Taxonomy } from '@core/taxonomy/model'
import type { Term } from '@core/terms/term'
import { withRunOptions, type RunOptions } from './run-options'
import { given } from './options'
import { inputFile, inputFiles, note } from './terminal'

/** What `draft` and `sweep` read, and how. */
export interface SourceOptions extends RunOptions {
  corpus?: string[]
  sample?: boolean
  terms?: string
  match: DraftSettings['match']
  language?: string
  keepDuplicates?: boolean
  dictionary: boolean
}

export function withSourceOptions(command: Command): Command {
  return withRunOptions(command)
    .option('--corpus <files...>', 'the documents: files or folders')
    .addOption(new Option('--sample', "use the sample: WordNet's musical instruments").conflicts('corpus'))
    .option('--terms <file>', 'one term a line, or a table with label and synonyms')
    .addOption(
      new Option('--match <where>', 'where to look for the terms').choices(['text', 'tags']).default('text'),
    )
    .option('--language <tag>', 'the language of the terms and documents (default: en)')
    .option('--keep-duplicates', 'count every copy of a document')
    .option('--no-dictionary', 'do not consult WordNet')
}

export function corpusFrom({ corpus = [], sample, keepDuplicates }: SourceOptions): Corpus {
  if (corpus.length === 0 && !sample)
    throw new InputError('Name the documents with --corpus, or try --sample.')
  return { files: inputFiles(corpus).map((file) => ({ file })), sample, keepDuplicates }
}

export function metadataFrom(options: Partial<Metadata>): Partial<Metadata> {
  const metadata = given(options, ['title', 'baseIri', 'language'])
  const [problem] = Object.values(metadataProblems(withSettings(defaultMetadata, metadata)))
  if (problem) throw new InputError(problem)
  return metadata
}

export async function readTerms(path: string, context: JobContext): Promise<Term[]> {
  return (await runJob('readTerms', { file: inputFile(path) }, context)).terms
}

/** Tells the user what could not be kept. */
export async function readTaxonomyFile(
  path: string,
  context: JobContext,
  language?: string,
): Promise<Taxonomy> {
  const { taxonomy, notes } = await runJob('importTaxonomy', { file: inputFile(path), language }, context)
  for (const line of notes) note(`${path}: ${line}`)
  return taxonomy
}
