import { Command, Option } from 'commander'
import { exportFormatFor, exportFormats, formatFamilies } from '@core/formats/catalogue'
import { withSettings } from '@core/formats/metadata'
import { describeUnreviewed } from '@core/formats/unreviewed'
import { runJob } from '@core/jobs'
import { counted } from '@core/wording'
import { inputFile, note, outputFile, terminalContext } from '../terminal'

interface ConvertOptions {
  output?: string
  to?: string
  acceptedOnly?: boolean
  title?: string
  baseIri?: string
  language?: string
  licence?: string
}

const convert = new Command('convert')
  .description('write a taxonomy in another format')
  .argument('<file>', 'OWL, SKOS, OBO, OBO Graphs, MeSH XML, a child-and-parent table, or Espalier JSON')
  .option('-o, --output <file>', 'its extension gives the format (default: JSON on standard output)')
  .addOption(
    new Option('--to <format>', 'the format, where the extension leaves it open').choices(formatFamilies),
  )
  .option('--accepted-only', 'leave out the links that are not accepted')
  .option('--title <text>', 'the title of the taxonomy')
  .option('--base-iri <iri>', 'what the IRIs of concepts begin with; imported IRIs stay')
  .option('--language <tag>', 'the language of the labels, or the one to prefer among several')
  .option('--licence <iri>', 'the address or name of the licence')
  .action(async (path: string, { output, to, acceptedOnly, ...settings }: ConvertOptions) => {
    const file = inputFile(path)
    const target = outputFile(output, 'output')
    const format = exportFormatFor(target.name, to)
    const context = terminalContext()
    const { taxonomy, notes } = await runJob('importTaxonomy', { file, language: settings.language }, context)
    for (const line of notes) note(line)
    taxonomy.metadata = withSettings(taxonomy.metadata, settings)
    const written = await runJob('exportTaxonomy', { taxonomy, target, format, acceptedOnly }, context)
    for (const line of written.notes) note(line)
    note(
      `Wrote ${counted(taxonomy.concepts.length, 'concept')} as ${exportFormats[format].name}. ${describeUnreviewed(written.unreviewed, acceptedOnly)}`,
    )
  })

export const formatCommands: Command[] = [convert]
