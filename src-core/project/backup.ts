// A backup is a list of parts, each a gzip file that never changes: the project's state, its layers, its
// attachments and the pages of its log. A part is named for what it holds, so only new ones are written.
import * as z from 'zod'
import { InputError } from '../input-error'
import { joinBytes, type ByteSource } from '../io/file'
import { hasAllLayers, partsInUse } from './archive'
import {
  layerSchema,
  logEntrySchema,
  projectArchiveSchema,
  type Layer,
  type LogEntry,
  type Project,
  type ProjectArchive,
  type Version,
} from './model'
import { compress, jsonLine, parseJson } from './packing'

/** A project as of one moment. What is large is read only when asked for. */
export interface ProjectParts {
  project: Project
  versions: Version[]
  /** Of the whole log, oldest first. */
  entryIds: string[]
  /** Those that are stored. */
  attachmentIds: string[]
  layer(id: string): Promise<Layer>
  attachment(id: string): Promise<Uint8Array>
  entries(from: number, to: number): Promise<LogEntry[]>
}

export interface BackupPart {
  name: string
  pack(): Promise<Uint8Array>
}

const stateSchema = projectArchiveSchema.pick({ project: true, versions: true })
const pageSchema = z.array(logEntrySchema)
/** The log is cut into long pages, then short ones, then the rest, so that no entry is rewritten often. */
const pageLengths = [512, 32]

export function backupParts(source: ProjectParts): BackupPart[] {
  const { project, versions, entryIds, attachmentIds } = source
  // A part that could not be read again must fail now, before its backup pushes out a good one.
  const json = <Value>(name: string, schema: z.ZodType<Value>, read: () => Promise<Value>): BackupPart => ({
    name,
    pack: async () => compress([jsonLine(schema.parse(await read()))]),
  })
  return [
    json(`state-${crypto.randomUUID()}`, stateSchema, async () => ({ project, versions })),
    ...Array.from(partsInUse(project, versions).layers, (id) =>
      json(`layer-${id}`, layerSchema, () => source.layer(id)),
    ),
    ...pagesOf(entryIds.length).map(([from, to]) =>
      json(`log-${from}-${entryIds[to - 1]}`, pageSchema, () => source.entries(from, to)),
    ),
    ...attachmentIds.map((id) => ({
      name: `attachment-${id}`,
      pack: async () => compress([await source.attachment(id)]),
    })),
  ]
}

function pagesOf(entryCount: number): [from: number, to: number][] {
  const pages: [number, number][] = []
  let from = 0
  for (const length of pageLengths) while (from + length <= entryCount) pages.push([from, (from += length)])
  return from < entryCount ? [...pages, [from, entryCount]] : pages
}

/** The sources are in the order of `backupParts`, and named as its parts are. */
export async function readBackup(sources: ByteSource[]): Promise<ProjectArchive> {
  try {
    const [state, ...parts] = sources
    const { project, versions } = stateSchema.parse(parseJson(await contentOf(state)))
    const archive: ProjectArchive = { project, versions, layers: [], log: [], attachments: {} }
    for (const part of parts) {
      const [, kind, id] = /^(\w+)-(.*)$/.exec(part.name)!
      const bytes = await contentOf(part)
      if (kind === 'layer') archive.layers.push(layerSchema.parse(parseJson(bytes)))
      else if (kind === 'log') archive.log.push(...pageSchema.parse(parseJson(bytes)))
      else archive.attachments[id] = bytes
    }
    if (!hasAllLayers(archive)) throw new RangeError('A layer is missing.')
    return archive
  } catch (cause) {
    throw new InputError('This backup is damaged or incomplete. Try an earlier one.', { cause })
  }
}

async function contentOf(source: ByteSource): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  for await (const chunk of source.chunks()) chunks.push(chunk)
  return joinBytes(chunks)
}
