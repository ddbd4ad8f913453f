import { Option, type Command } from 'commander'
import type { Corpus } from '@core/corpus/document'
import type { DraftSettings } from '@core/drafting/settings'
import { metadataProblems, withSettings } from '@core/formats/metadata'
import { InputError } from '@core/input-error'
import { runJob } from '@core/jobs'
import type { JobContext } from '@core/runtime/context'
import { defaultMetadata } from '@core/taxonomy/defaults'
import type { Metadata } from '@core/taxonomy/model'
import type { Term } from '@core/matching/term'
import { given, once } from './options'
import { encodingOf, type Encodings } from './encoding-option'
import { corpusFiles, withReadingOptions, type ReadingOptions } from './reading-options'
import { withRunOptions, type RunOptions } from './run-options'
import { inputFile, note } from './terminal'

/** What `draft` and `sweep` read, and how. */
export interface SourceOptions extends RunOptions, ReadingOptions {
  corpus?: string[]
  sample?: boolean
  terms?: string
  match: DraftSettings['match']
  language?: string
  keepDuplicates?: boolean
  dictionary: boolean
}

export function withSourceOptions(command: Command): Command {
  command
    .optionsGroup('Input:')
    .option('--corpus <files...>', 'the documents: files or folders')
    .addOption(new Option('--sample', "use the sample: WordNet's musical instruments").conflicts('corpus'))
    .option('--terms <file>', 'one term a line, or a table with label and synonyms', once)
    .addOption(
      new Option('--match <where>', 'where to look for the terms').choices(['text', 'tags']).default('text'),
    )
    .option('--language <tag>', 'the language of the terms and documents (default: en)')
    .option('--keep-duplicates', 'count every copy of a document')
    .option('--no-dictionary', 'do not consult WordNet')
  return withRunOptions(withReadingOptions(command))
}

export function corpusFrom(options: SourceOptions, isOptional = false): Corpus {
  const { corpus = [], sample, keepDuplicates } = options
  if (corpus.length === 0 && !sample && !isOptional)
    throw new InputError('Name the documents with --corpus, or try --sample.')
  return { files: corpusFiles(corpus, options), sample, keepDuplicates }
}

export function metadataFrom(options: Partial<Metadata>): Partial<Metadata> {
  const metadata = given(options, ['title', 'baseIri', 'language'])
  const [problem] = Object.values(metadataProblems(withSettings(defaultMetadata, metadata), []))
  if (problem) throw new InputError(problem)
  return metadata
}

export async function readTerms(path: string, context: JobContext, encoding?: Encodings): Promise<Term[]> {
  const table = { encoding: encodingOf(path, encoding) }
  const { terms, notes, fromTaxonomy } = await runJob('readTerms', { file: inputFile(path), table }, context)
  for (const line of notes) note(`${path}: ${line}`)
  if (fromTaxonomy)
    note(`${path}: Took its terms, and not its links. To keep those, use espalier draft --keep.`)
  return terms
}
