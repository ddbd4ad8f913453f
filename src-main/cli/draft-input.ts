import type { Command } from 'commander'
import { defaultDraftSettings } from '@core/drafting/defaults'
import type { DraftSettings } from '@core/drafting/settings'
import type { Source } from '@core/formats/source'
import { InputError } from '@core/input-error'
import { readText } from '@core/io/text'
import { runJob, type JobInput } from '@core/jobs'
import type { JobContext } from '@core/runtime/context'
import type { Metadata } from '@core/taxonomy/model'
import { counted } from '@core/wording'
import { encoderFrom } from './commands/encoders'
import { corpusFrom, metadataFrom, readTerms, withSourceOptions, type SourceOptions } from './draft-sources'
import { given, once } from './options'
import { inputFile, inputFiles, note } from './terminal'
import { openTaxonomyFile } from './write-taxonomy'

/** What `draft` and `ask` make a draft of. */
export interface DraftInputOptions extends SourceOptions, Partial<Pick<Metadata, 'title' | 'baseIri'>> {
  keep?: string
  headings?: string
  root?: string
  groups: boolean
  encoder?: string
  counts?: string[]
  audit?: boolean
}

/** In bytes. */
const largestHeadings = 1 << 20

export function withDraftInputOptions(command: Command): Command {
  return withSourceOptions(command)
    .option(
      '--keep <file>',
      'start from this taxonomy: its decisions stand, and its concepts are terms',
      once,
    )
    .option('--headings <file>', 'your own top level: a list, or an outline with examples', once)
    .option('--root <label>', 'the concept that all others belong under, on the list or not')
    .option('--no-groups', 'propose no groups, and give each term its likeliest listed parent')
    .option('--encoder <name>', 'the sentence encoder: default, multilingual, larger, a folder, or none')
}

/** Reads all that the options name. `found` says that the terms were picked from the documents. */
export async function draftInputFrom(
  options: DraftInputOptions,
  context: JobContext,
  method: Partial<DraftSettings> = {},
): Promise<{ input: JobInput<'draft'>; found: boolean; source?: Source }> {
  const settings = {
    ...defaultDraftSettings,
    ...given(options, ['match', 'dictionary', 'groups']),
    ...method,
  }
  checkCombination(options, settings)
  const metadata = metadataFrom(options)
  const counts = options.counts && inputFiles(options.counts)
  const corpus = corpusFrom(options, true)
  const headings =
    options.headings === undefined
      ? undefined
      : await readText(context.open(inputFile(options.headings)), largestHeadings)
  const { taxonomy: keep, source } =
    options.keep === undefined ? {} : await openTaxonomyFile(options.keep, context, options)

  let terms =
    options.terms === undefined ? undefined : await readTerms(options.terms, context, options.encoding)
  const found = !terms && !options.sample && !keep && !counts
  if (options.sample) {
    const sample = await runJob('sample', {}, context)
    note(sample.credit)
    terms ??= sample.terms
    if (!keep) metadata.title ??= sample.title
  } else if (found) {
    const picked = await runJob(
      'findTerms',
      { corpus, language: options.language, from: options.match },
      context,
    )
    terms = picked.terms
    metadata.language = picked.language
    settings.topics = true
    note(
      `Picked ${counted(terms.length, 'term')}. To choose your own, start from the list that espalier terms prints.`,
    )
  } else if (!terms && !counts && !options.audit) {
    note(`The terms are the concepts of ${options.keep}. To place new ones among them, add --terms.`)
  }
  if (options.encoder !== undefined) settings.encoder = await encoderFrom(options.encoder, context)
  const { audit, root } = options
  return {
    input: { corpus, terms: terms ?? [], counts, settings, keep, audit, root, headings, metadata },
    found,
    source,
  }
}

function checkCombination(options: DraftInputOptions, { method }: DraftSettings): void {
  const { corpus, sample, counts, terms, keep } = options
  const hasDocuments = corpus || sample || counts
  if (!hasDocuments && terms === undefined && keep === undefined)
    throw new InputError('Name a list with --terms or documents with --corpus, or try --sample.')
  if (!hasDocuments && method !== 'evidence')
    throw new InputError(`--method ${method} needs documents. Name them with --corpus.`)
  if (options.audit && keep === undefined)
    throw new InputError('--audit needs a taxonomy: name it with --keep.')
  if (options.headings !== undefined && !options.groups)
    throw new InputError('--headings sorts terms into groups, which --no-groups forbids.')
  if (options.root !== undefined && options.headings !== undefined)
    throw new InputError(
      '--root and --headings both give the top level. Put the root above the headings in their file.',
    )
  const misplaced = (['audit', 'root', 'headings', 'encoder'] as const).find((name) => name in options)
  if (misplaced && method !== 'evidence')
    throw new InputError(`--${misplaced} belongs to --method evidence, not to --method ${method}.`)
}
