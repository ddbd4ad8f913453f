import { existsSync } from 'node:fs'
import { basename, resolve, sep } from 'node:path'
import { InvalidArgumentError, type Command } from 'commander'
import { hasExtension } from '@core/io/file-name'
import { firstOf } from '@core/wording'
import { note } from './terminal'

/** Each `--encoding`, in order. One without a path is for all the text files that no other names. */
export type Encodings = { name: string; path?: string }[]

export interface EncodingOption {
  encoding?: Encodings
}

const declaringOwn = 'xml owl owx rdf opml mm xlsx ods docx odt pdf espalier'.split(' ')
const unicodeByDefinition = 'json jsonl ndjson jsonld yaml yml ofn ttl nt obo'.split(' ')

/** The files of this run that took an encoding without being named. */
const unnamed = new Set<string>()

export function encodingOf(path: string, encodings: Encodings = []): string | undefined {
  const file = resolve(path)
  if (hasExtension(file, ...declaringOwn)) return undefined
  const named = encodings.findLast((each) => each.path && (file + sep).startsWith(each.path + sep))
  if (named || hasExtension(file, ...unicodeByDefinition)) return named?.name
  const general = encodings.findLast((each) => !each.path)
  if (general) unnamed.add(file)
  return general?.name
}

/** For every command that reads text files. */
export function withEncodingOption(command: Command): Command {
  return command
    .option(
      '--encoding <[file=]name>',
      'that of one file or folder, as in a.csv=windows-1252, or of all text files; may be repeated (default: UTF-8)',
      addEncoding,
    )
    .hook('postAction', () => {
      // Any bytes are valid Windows-1252, so decoding cannot tell that one of the files was not meant.
      if (unnamed.size < 2) return
      const names = firstOf([...unnamed].map((file) => basename(file)))
      note(
        `--encoding was applied to ${names}. If one of them is UTF-8, name the others: --encoding FILE=NAME.`,
      )
    })
}

function addEncoding(value: string, earlier: Encodings = []): Encodings {
  const [, path, name = value] = /^(.+)=([^=]+)$/.exec(value) ?? []
  if (path && !existsSync(path)) throw new InvalidArgumentError(`There is no file ${path}.`)
  return [...earlier, { name, path: path && resolve(path) }]
}
