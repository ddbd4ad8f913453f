import { Option, type Command } from 'commander'
import type { CorpusFile } from '@core/corpus/document'
import { corpusFormatIds, type CorpusFormat } from '@core/corpus/formats'
import { hasExtension } from '@core/io/file-name'
import { inputFiles } from './terminal'

/** How to read the files whose content does not say. */
export interface ReadingOptions {
  idColumn?: string
  titleColumn?: string
  textColumn?: string[]
  tagsColumn?: string[]
  textFiles?: 'lines' | 'whole'
  readAs?: CorpusFormat
  encoding?: string
}

const selfDescribed = 'json jsonl ndjson jsonld xml owl owx ofn rdf ttl nt obo espalier'.split(' ')

/** One option serves all of a command's files, so it passes over those whose format defines their encoding. */
export function encodingOf(path: string, encoding: string | undefined): string | undefined {
  return hasExtension(path, ...selfDescribed) ? undefined : encoding
}

export interface EncodingOption {
  encoding?: string
}

/** For every command that reads text files. */
export function withEncodingOption(command: Command): Command {
  return command.option('--encoding <name>', 'that of the text files, such as windows-1252 (default: UTF-8)')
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
    encoding: encodingOf(file.name, options.encoding),
  }))
}
