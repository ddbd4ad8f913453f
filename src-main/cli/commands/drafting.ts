import { Command, Option } from 'commander'
import { defaultDraftSettings } from '@core/drafting/defaults'
import type { DraftSettings } from '@core/drafting/settings'
import { exportFormatFor, formatFamilies } from '@core/formats/catalogue'
import { describeUnreviewed } from '@core/formats/unreviewed'
import { InputError } from '@core/input-error'
import { runJob } from '@core/jobs'
import { draftInputFrom, withDraftInputOptions, type DraftInputOptions } from '../draft-input'
import { fraction, given } from '../options'
import { note, outputFile, terminalContext } from '../terminal'
import { writeTaxonomyFile } from '../write-taxonomy'
import { adviceFrom, withAdviceOptions, type AdviceOptions } from './advice'

type MethodSettings = Partial<Omit<DraftSettings, keyof DraftInputOptions>>

interface DraftOptions extends DraftInputOptions, MethodSettings, Omit<AdviceOptions, 'method' | 'groups'> {
  output?: string
  to?: string
  reasons: boolean
  quotes?: boolean
}

const heymannFlags = {
  centrality: '--centrality',
  weighted: '--weighted',
  rerank: '--rerank',
  tauS: '--tau-s',
  tauR: '--tau-r',
} as const

function methodFrom(options: DraftOptions): MethodSettings {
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
    ...given(options, [...heymannNames, 'maxEntropy']),
    method,
  }
}

const draft = withDraftInputOptions(
  new Command('draft').description('draft a taxonomy from terms, documents or both'),
)
  .option('--audit', 'also score the imported links of --keep')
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
  .option('--no-reasons', "leave each candidate's reasons out of JSON")
  .addOption(new Option('--quotes', 'put sentences of the documents beside the reasons in JSON'))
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

withAdviceOptions(draft).action(async (options: DraftOptions) => {
  const method = methodFrom(options)
  const target = outputFile(options.output, 'output')
  // A kept file may add its own syntax to the formats. Otherwise a wrong name must not wait for the documents.
  if (options.keep === undefined) exportFormatFor(target.name, options.to)
  const context = terminalContext(options)
  const { input, found, source } = await draftInputFrom(options, context, method)
  const format = exportFormatFor(target.name, options.to, source)
  if (options.quotes && (format !== 'json' || !options.reasons))
    throw new InputError('--quotes adds to the reasons in JSON, and this output has none.')
  const advice = await adviceFrom({ ...options, ...method }, context, found)
  const evidence = options.quotes ? 'quoted' : format === 'json' && options.reasons ? 'explained' : 'dropped'
  const anyMethod = options.method === undefined
  const { taxonomy, report } = await runJob('draft', { ...input, ...advice, anyMethod, evidence }, context)
  for (const line of report.lines) note(line)
  const written = await writeTaxonomyFile(taxonomy, target, context, { source, to: options.to })
  note(describeUnreviewed(written.unreviewed))
})

export const draftingCommands: Command[] = [draft]
