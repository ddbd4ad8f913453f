import { readFileSync } from 'node:fs'
import { Command, Option } from 'commander'
import { formatFamilies } from '@core/formats/catalogue'
import { withSettings } from '@core/formats/metadata'
import { describeUnreviewed } from '@core/formats/unreviewed'
import { unpackedName } from '@core/io/file-name'
import { counted } from '@core/wording'
import { withEncodingOption, type Encodings } from '../encoding-option'
import { inputFile, note, outputFile, terminalContext } from '../terminal'
import { openTaxonomyFile, writeTaxonomyFile } from '../write-taxonomy'

interface ConvertOptions {
  output?: string
  to?: string
  encoding?: Encodings
  acceptedOnly?: boolean
  topicsAsSubclasses?: boolean
  title?: string
  baseIri?: string
  language?: string
  licence?: string
}

const convert = withEncodingOption(new Command('convert'))
  .description('write a taxonomy in another format')
  .argument('<file>', 'OWL, SKOS, OBO, OBO Graphs, MeSH XML, JSON, a table or an outline')
  .option('-o, --output <file>', 'its extension gives the format (default: JSON on standard output)')
  .addOption(
    new Option('--to <format>', 'the format, where the extension leaves it open').choices(formatFamilies),
  )
  .option('--accepted-only', 'leave out the links that are not accepted')
  .option('--topics-as-subclasses', 'in OWL and OBO, write topics as subclasses, not as skos:broader')
  .option('--title <text>', 'the title of the taxonomy')
  .option('--base-iri <iri>', 'what the IRIs of concepts begin with; imported IRIs stay')
  .option('--language <tag>', 'the language of the labels, or the one to prefer among several')
  .option('--licence <iri>', 'the address or name of the licence')
  .action(async (path: string, options: ConvertOptions) => {
    const { output, to, encoding, acceptedOnly, topicsAsSubclasses, ...settings } = options
    const file = inputFile(path)
    const target = outputFile(output, 'output')
    const context = terminalContext()
    const { taxonomy, source } = await openTaxonomyFile(path, context, {
      language: settings.language,
      encoding,
    })
    taxonomy.metadata = withSettings(taxonomy.metadata, settings)
    const written = await writeTaxonomyFile(taxonomy, target, context, {
      source,
      to,
      acceptedOnly,
      topicsAsSubclasses,
    })
    // No two packers give the same bytes, so a packed file that is unchanged is copied.
    const isUnchanged = written.lines && written.changes?.length === 0 && file.size > 0
    if (isUnchanged && [file, target].every(({ name }) => unpackedName(name) !== name))
      await context.write(target, readFileSync(path))
    note(
      `Wrote ${counted(taxonomy.concepts.length, 'concept')} as ${written.formatName}. ${describeUnreviewed(written.unreviewed, acceptedOnly)}`,
    )
  })

export const formatCommands: Command[] = [convert]
