import { Option, type Command } from 'commander'
import type { CorpusFile } from '@core/corpus/document'
import { corpusFormatIds, type CorpusFormat } from '@core/corpus/formats'
import { encodingOf, withEncodingOption, type EncodingOption } from './encoding-option'
import { inputFiles } from './terminal'

/** How to read the files whose content does not say. */
export interface ReadingOptions extends EncodingOption {
  idColumn?: string
  titleColumn?: string
  textColumn?: string[]
  tagsColumn?: string[]
  textFiles?: 'lines' | 'whole'
  readAs?: CorpusFormat
}

export function withReadingOptions(command: Command): Command {
  const append = (name: string, names: string[] = []): string[] => [...names, name]
  return withEncodingOption(command)
    .addOption(
      new Option(
        '--read-as <format>',
        'the format of the documents (default: told by their content)',
      ).choices(corpusFormatIds),
    )
    .option('--text-column <name>', 'a column or JSON field that holds text; may be repeated', append)
    .option('--title-column <name>', 'the one that holds the title')
    .option('--tags-column <name>', 'one that holds keywords; may be repeated', append)
    .option('--id-column <name>', 'the one that names the document')
    .addOption(
      new Option(
        '--text-files <how>',
        'whether plain text holds a document a line, or is one document',
      ).choices(['lines', 'whole']),
    )
}

export function corpusFiles(paths: string[], options: ReadingOptions): CorpusFile[] {
  const { idColumn: id, titleColumn: title, textColumn: text, tagsColumn: tags, textFiles } = options
  const columns = (id ?? title ?? text ?? tags) ? { id, title, text, tags } : undefined
  const perLine = textFiles && textFiles === 'lines'
  return inputFiles(paths).map((file) => ({
    file,
    columns,
    perLine,
    format: options.readAs,
    encoding: encodingOf(file.token, options.encoding),
  }))
}
