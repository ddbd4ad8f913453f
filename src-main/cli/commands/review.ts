import { Command, Option } from 'commander'
import { formatFamilies } from '@core/formats/catalogue'
import { describeUnreviewed } from '@core/formats/unreviewed'
import { InputError } from '@core/input-error'
import { hasExtension } from '@core/io/file-name'
import { runJob } from '@core/jobs'
import { counted } from '@core/wording'
import { readTaxonomyFile } from '../read-taxonomy'
import { encodingOf, withEncodingOption, type EncodingOption } from '../encoding-option'
import { inputFile, inputFiles, note, outputFile, terminalContext } from '../terminal'
import { openTaxonomyFile, writeTaxonomyFile } from '../write-taxonomy'

interface ReviewOptions extends EncodingOption {
  output: string
  below?: string
  flagged?: boolean
  reviewer?: string
  quotes?: boolean
}

const review = withEncodingOption(new Command('review'))
  .description('write a workbook in which a colleague judges the unreviewed links')
  .argument('<file>', 'a taxonomy in any format, or a project file')
  .requiredOption('-o, --output <file>', 'the workbook, ending in .xlsx')
  .option('--below <label>', 'ask about every link below this concept instead')
  .addOption(new Option('--flagged', 'ask only about the flagged links').conflicts('below'))
  .option('--reviewer <name>', 'whom the sheet is for')
  .option('--quotes', 'quote the documents, where the file holds their sentences')
  .action(async (path: string, { output, encoding, ...options }: ReviewOptions) => {
    if (!hasExtension(output, 'xlsx'))
      throw new InputError(`A review sheet is a workbook: end ${output} in .xlsx.`)
    const target = outputFile(output)
    const context = terminalContext()
    const taxonomy = await readTaxonomyFile(path, context, { encoding })
    const { written } = await runJob('reviewTaxonomy', { taxonomy, target, ...options }, context)
    note(
      `Wrote ${counted(written, 'question')}. When the sheet is back: espalier apply ${path} ${output} -o OUT`,
    )
  })

const apply = withEncodingOption(new Command('apply'))
  .description(
    'apply returned sheets, project files and tables of moves; conflicts are listed, and left as they were',
  )
  .argument('<file>', 'a taxonomy in any format, or a project file')
  .argument('<changes...>', 'review sheets, project files, or tables of child and parent')
  .option('-o, --output <file>', 'its extension gives the format (default: JSON on standard output)')
  .addOption(
    new Option('--to <format>', 'the format, where the extension leaves it open').choices(formatFamilies),
  )
  .action(
    async (
      path: string,
      changes: string[],
      { output, to, encoding }: EncodingOption & { output?: string; to?: string },
    ) => {
      const file = inputFile(path)
      const files = inputFiles(changes).map((each) => ({
        file: each,
        encoding: encodingOf(each.token, encoding),
      }))
      const target = outputFile(output, 'output')
      const context = terminalContext()
      const { taxonomy, source } = await openTaxonomyFile(path, context, { encoding })
      const applied = await runJob('applyReturned', { taxonomy, file, files }, context)
      for (const line of applied.lines) note(line)
      const written = await writeTaxonomyFile(applied.taxonomy, target, context, { source, to })
      note(describeUnreviewed(written.unreviewed))
    },
  )

export const reviewCommands: Command[] = [review, apply]
