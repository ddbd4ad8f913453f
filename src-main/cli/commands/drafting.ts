import { Command, Option } from 'commander'
import { defaultDraftSettings } from '@core/drafting/defaults'
import type { DraftSettings } from '@core/drafting/settings'
import { exportFormatFor, formatFamilies } from '@core/formats/catalogue'
import { describeUnreviewed } from '@core/formats/unreviewed'
import { InputError } from '@core/input-error'
import { runJob } from '@core/jobs'
import { counted } from '@core/wording'
import { corpusFrom, metadataFrom, readTerms, withSourceOptions, type SourceOptions } from '../draft-sources'
import { fraction, given, once } from '../options'
import { readTaxonomyFile } from '../read-taxonomy'
import { inputFiles, note, outputFile, terminalContext } from '../terminal'

interface DraftOptions extends SourceOptions, Partial<Omit<DraftSettings, keyof SourceOptions>> {
  output?: string
  to?: string
  keep?: string
  reasons: boolean
  counts?: string[]
  title?: string
  baseIri?: string
}

const heymannFlags = {
  centrality: '--centrality',
  weighted: '--weighted',
  rerank: '--rerank',
  tauS: '--tau-s',
  tauR: '--tau-r',
} as const

function settingsFrom(options: DraftOptions): DraftSettings {
  const heymannNames = (Object.keys(heymannFlags) as (keyof typeof heymannFlags)[]).filter(
    (name) => name in options,
  )
  const method = options.method ?? (heymannNames.length > 0 ? 'heymann' : defaultDraftSettings.method)
  for (const name of heymannNames) {
    const flag = heymannFlags[name]
    if (method === 'evidence')
      throw new InputError(`${flag} belongs to --method heymann, not to --method evidence.`)
    if (method === 'consensus') {
      if (name === 'centrality')
        note(`${flag} has no effect: the consensus uses both closeness and betweenness.`)
    } else if (options.centrality === 'frequency' && name !== 'centrality' && name !== 'tauR') {
      note(`${flag} has no effect: frequency needs no similarity graph.`)
    }
  }
  return {
    ...defaultDraftSettings,
    ...given(options, [...heymannNames, 'match', 'dictionary', 'maxEntropy']),
    method,
  }
}

const draft = withSourceOptions(new Command('draft').description('draft a taxonomy from documents and terms'))
  .option('--keep <file>', 'start from this taxonomy: its decisions stand, and its concepts are terms', once)
  .addOption(
    new Option(
      '--counts <files...>',
      'draft from the files of count or merge, which hold their own terms',
    ).conflicts(['corpus', 'sample', 'terms', 'match', 'language']),
  )
  .optionsGroup('Output:')
  .option('-o, --output <file>', 'its extension gives the format (default: JSON on standard output)')
  .addOption(
    new Option('--to <format>', 'the format, where the extension leaves it open').choices(formatFamilies),
  )
  .option('--title <text>', 'the title of the taxonomy')
  .option('--base-iri <iri>', 'what the IRIs of concepts begin with')
  .option('--no-reasons', "leave each candidate's reasons and sentences out of JSON")
  .optionsGroup('Method:')
  .addOption(
    new Option('--method <name>', `the drafter (default: ${defaultDraftSettings.method})`).choices([
      'evidence',
      'heymann',
      'consensus',
    ]),
  )
  .option('--max-entropy <x>', 'leave out the links above this entropy instead of flagging them', fraction)
  .optionsGroup('The Heymann family (each implies --method heymann):')
  .addOption(
    new Option(
      '--centrality <name>',
      `the measure of generality (default: ${defaultDraftSettings.centrality})`,
    ).choices(['closeness', 'betweenness', 'frequency']),
  )
  .option('--weighted', 'weigh the edges of the similarity graph')
  .option('--rerank', 'recompute generality after each insertion')
  .option(
    '--tau-s <x>',
    `the similarity above which the graph has an edge (default: ${defaultDraftSettings.tauS})`,
    fraction,
  )
  .option(
    '--tau-r <x>',
    `the similarity above which a term gets a parent (default: ${defaultDraftSettings.tauR})`,
    fraction,
  )
  .action(async (options: DraftOptions) => {
    const settings = settingsFrom(options)
    const metadata = metadataFrom(options)
    const counts = options.counts && inputFiles(options.counts)
    const corpus = counts ? { files: [] } : corpusFrom(options)
    const target = outputFile(options.output, 'output')
    const format = exportFormatFor(target.name, options.to)
    const context = terminalContext(options)

    const keep =
      options.keep === undefined ? undefined : await readTaxonomyFile(options.keep, context, options.language)
    let terms = options.terms === undefined ? [] : await readTerms(options.terms, context)
    if (options.sample) {
      const sample = await runJob('sample', {}, context)
      note(sample.credit)
      if (options.terms === undefined) terms = sample.terms
      if (!keep) metadata.title ??= sample.title
    } else if (options.terms === undefined && !keep && !counts) {
      const found = await runJob(
        'findTerms',
        { corpus, language: options.language, from: options.match },
        context,
      )
      terms = found.terms
      metadata.language = found.language
      note(
        `Picked ${counted(terms.length, 'term')}. To choose your own, start from the list that espalier terms prints.`,
      )
    } else if (options.terms === undefined && !counts) {
      note(`The terms are the concepts of ${options.keep}. To place new ones among them, add --terms.`)
    }
    const evidence = format === 'json' && options.reasons ? 'explained' : 'dropped'
    const anyMethod = options.method === undefined
    const { taxonomy, report } = await runJob(
      'draft',
      { corpus, terms, counts, settings, anyMethod, keep, metadata, evidence },
      context,
    )
    const written = await runJob('exportTaxonomy', { taxonomy, target, format }, context)
    for (const line of [...report.lines, ...written.notes]) note(line)
    note(describeUnreviewed(written.unreviewed))
  })

export const draftingCommands: Command[] = [draft]
