// A project file is one line of JSON, which names the format, and then a gzip stream. The stream holds a line of
// JSON for the project, one for each layer and each entry of the log, and then the bytes of the attachments.
import * as z from 'zod'
import { InputError } from '../input-error'
import { joinBytes, type ByteSource } from '../io/file'
import { hasAllLayers } from './archive'
import { format1ContentsSchema, format1VersionSchema, migrateProject } from './format-1'
import { layerSchema, logEntrySchema, projectArchiveSchema, type ProjectArchive } from './model'
import { compress, expand, jsonLine, parseJson } from './packing'

const format = 'espalier-project'
const formatVersion = 2
const largestExpandedSize = 2_000_000_000
const longestHeader = 200
const newline = 10

const headerSchema = z.object({ format: z.literal(format), formatVersion: z.int(), size: z.int().optional() })
type Header = Required<z.infer<typeof headerSchema>>

const count = z.int().nonnegative()
const sizes = z.array(z.tuple([projectArchiveSchema.shape.attachments.keyType, count]))
const contentsSchema = projectArchiveSchema
  .pick({ project: true, versions: true })
  .extend({ layerCount: count, entryCount: count, attachmentSizes: sizes })

export async function writeProjectFile(archive: ProjectArchive): Promise<Uint8Array> {
  const { project, versions, layers, log, attachments } = archive
  const contents: z.infer<typeof contentsSchema> = {
    project,
    versions,
    layerCount: layers.length,
    entryCount: log.length,
    attachmentSizes: Object.entries(attachments).map(([id, bytes]) => [id, bytes.length]),
  }
  const pieces = [
    jsonLine(contents),
    ...layers.map(jsonLine),
    joinBytes(log.map(jsonLine)),
    ...Object.values(attachments),
  ]
  const size = pieces.reduce((sum, piece) => sum + piece.length, 0)
  if (size > largestExpandedSize) {
    throw new InputError(
      'This project is larger than the 2 GB that a project file holds. Delete some versions.',
    )
  }
  return joinBytes([jsonLine({ format, formatVersion, size }), await compress(pieces)])
}

export async function readProjectFile(source: ByteSource): Promise<ProjectArchive> {
  const { header, compressed } = await readStored(source)
  try {
    const body = new Body(await expand(compressed, header.size))
    return header.formatVersion === 1 ? await parseFormat1(body) : parseBody(body)
  } catch {
    throw damaged(source.name)
  }
}

/** The header is judged first, so that a large file of another kind is refused at once. */
async function readStored(source: ByteSource): Promise<{ header: Header; compressed: Uint8Array[] }> {
  let start: Uint8Array = new Uint8Array()
  let header: Header | undefined
  const compressed: Uint8Array[] = []
  for await (const chunk of source.chunks()) {
    if (header) {
      compressed.push(chunk)
      continue
    }
    start = joinBytes([start, chunk])
    const end = start.subarray(0, longestHeader).indexOf(newline)
    if (end < 0 && start.length >= longestHeader) break
    if (end < 0) continue
    header = parseHeader(start.subarray(0, end), source.name)
    compressed.push(start.subarray(end + 1))
  }
  if (!header) throw notAProject(source.name)
  return { header, compressed }
}

function parseHeader(line: Uint8Array, name: string): Header {
  let header: z.infer<typeof headerSchema>
  try {
    header = headerSchema.parse(parseJson(line))
  } catch {
    throw notAProject(name)
  }
  if (header.formatVersion > formatVersion) {
    throw new InputError(`${name} was saved by a newer version of Espalier. Update Espalier to open it.`)
  }
  if (header.formatVersion < 1 || header.size === undefined) throw damaged(name)
  if (header.size > largestExpandedSize) {
    throw new InputError(`${name} expands to more than the 2 GB that a project file may hold.`)
  }
  return { ...header, size: header.size }
}

/** The expanded stream, read from its start. */
class Body {
  private offset = 0

  constructor(private readonly bytes: Uint8Array) {}

  line<Value>(schema: z.ZodType<Value>): Value {
    return schema.parse(parseJson(this.take(this.bytes.indexOf(newline, this.offset) + 1 - this.offset)))
  }

  lines<Value>(schema: z.ZodType<Value>, count: number): Value[] {
    const values: Value[] = []
    while (values.length < count) values.push(this.line(schema))
    return values
  }

  /** Copies, since a view would take the whole file along to another process or into the database. */
  attachments(sizes: [string, number][]): ProjectArchive['attachments'] {
    return Object.fromEntries(sizes.map(([id, size]) => [id, this.take(size).slice()]))
  }

  private take(length: number): Uint8Array {
    if (length < 0 || this.offset + length > this.bytes.length) throw new RangeError('A part is missing.')
    return this.bytes.subarray(this.offset, (this.offset += length))
  }
}

function parseBody(body: Body): ProjectArchive {
  const { layerCount, entryCount, attachmentSizes, ...rest } = body.line(contentsSchema)
  const archive = {
    ...rest,
    layers: body.lines(layerSchema, layerCount),
    log: body.lines(logEntrySchema, entryCount),
    attachments: body.attachments(attachmentSizes),
  }
  if (!hasAllLayers(archive)) throw new RangeError('A layer is missing.')
  return archive
}

/** It has a line for the project with its terms and log, and one for each version with its whole taxonomy. */
async function parseFormat1(body: Body): Promise<ProjectArchive> {
  const { versionCount, evidenceSizes, ...contents } = body.line(
    format1ContentsSchema.extend({ versionCount: count, evidenceSizes: sizes }),
  )
  const versions = (function* () {
    for (let read = 0; read < versionCount; read++) yield body.line(format1VersionSchema)
  })()
  return { ...(await migrateProject(contents, versions)), attachments: body.attachments(evidenceSizes) }
}

function notAProject(name: string): InputError {
  return new InputError(`${name} is not an Espalier project file.`)
}

function damaged(name: string): InputError {
  return new InputError(`${name} is damaged or incomplete. Copy it again, or open an earlier copy.`)
}
