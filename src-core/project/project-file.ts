// A project file is one line of JSON, which names the format, and then a gzip stream, whose checksum shows any
// damage. The stream holds a line of JSON for the project, one for each version, and the evidence's bytes.
import * as z from 'zod'
import { InputError } from '../input-error'
import { joinBytes, type ByteSource } from '../io/file'
import { projectArchiveSchema, type ProjectArchive } from './model'

const format = 'espalier-project'
const formatVersion = 1
const largestExpandedSize = 2_000_000_000
const longestHeader = 200
const newline = 10

const headerSchema = z.object({ format: z.literal(format), formatVersion: z.int(), size: z.int().optional() })
const versionSchema = projectArchiveSchema.shape.versions.element
const contentsSchema = projectArchiveSchema.omit({ versions: true, evidence: true }).extend({
  versionCount: z.int().nonnegative(),
  evidenceSizes: z.array(z.tuple([z.string(), z.int().nonnegative()])),
})

export async function writeProjectFile({ versions, evidence, ...rest }: ProjectArchive): Promise<Uint8Array> {
  const contents: z.infer<typeof contentsSchema> = {
    ...rest,
    versionCount: versions.length,
    evidenceSizes: Object.entries(evidence).map(([id, bytes]) => [id, bytes.length]),
  }
  const parts = [jsonLine(contents), ...versions.map(jsonLine), ...Object.values(evidence)]
  const size = parts.reduce((sum, part) => sum + part.length, 0)
  if (size > largestExpandedSize) {
    throw new InputError(
      'This project is larger than the 2 GB that a project file holds. Delete some versions.',
    )
  }
  const chunks = [jsonLine({ format, formatVersion, size })]
  for await (const chunk of transformed(parts, new CompressionStream('gzip'))) chunks.push(chunk)
  return joinBytes(chunks)
}

export async function readProjectFile(source: ByteSource): Promise<ProjectArchive> {
  const { size, compressed } = await readStored(source)
  try {
    return parseContents(await expand(compressed, size))
  } catch {
    throw damaged(source.name)
  }
}

/** The header is judged first, so that a large file of another kind is refused at once. */
async function readStored(source: ByteSource): Promise<{ size: number; compressed: Uint8Array[] }> {
  let start: Uint8Array = new Uint8Array()
  let size: number | undefined
  const compressed: Uint8Array[] = []
  for await (const chunk of source.chunks()) {
    if (size !== undefined) {
      compressed.push(chunk)
      continue
    }
    start = joinBytes([start, chunk])
    const end = start.subarray(0, longestHeader).indexOf(newline)
    if (end < 0 && start.length >= longestHeader) break
    if (end < 0) continue
    size = expandedSize(start.subarray(0, end), source.name)
    compressed.push(start.subarray(end + 1))
  }
  if (size === undefined) throw notAProject(source.name)
  return { size, compressed }
}

function expandedSize(headerLine: Uint8Array, name: string): number {
  let header: z.infer<typeof headerSchema>
  try {
    header = headerSchema.parse(parseJson(headerLine))
  } catch {
    throw notAProject(name)
  }
  if (header.formatVersion > formatVersion) {
    throw new InputError(`${name} was saved by a newer version of Espalier. Update Espalier to open it.`)
  }
  if (header.formatVersion < formatVersion || header.size === undefined) throw damaged(name)
  if (header.size > largestExpandedSize) {
    throw new InputError(`${name} expands to more than the 2 GB that a project file may hold.`)
  }
  return header.size
}

/** Stops as soon as the stream gives more than the header promised. */
async function expand(compressed: Uint8Array[], size: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(size)
  let filled = 0
  for await (const chunk of transformed(compressed, new DecompressionStream('gzip'))) {
    bytes.set(chunk, filled)
    filled += chunk.length
  }
  if (filled < size) throw new RangeError('The stream is shorter than its header says.')
  return bytes
}

function parseContents(bytes: Uint8Array): ProjectArchive {
  let offset = 0
  const take = (length: number): Uint8Array => {
    if (length < 0 || offset + length > bytes.length) throw new RangeError('A part is missing.')
    return bytes.subarray(offset, (offset += length))
  }
  const nextJson = (): unknown => parseJson(take(bytes.indexOf(newline, offset) + 1 - offset))

  const { versionCount, evidenceSizes, ...rest } = contentsSchema.parse(nextJson())
  const versions: ProjectArchive['versions'] = []
  while (versions.length < versionCount) versions.push(versionSchema.parse(nextJson()))
  // Copies, since a view would take the whole file along to another process or into the database.
  const evidence = Object.fromEntries(evidenceSizes.map(([id, size]) => [id, take(size).slice()]))
  return { ...rest, versions, evidence }
}

async function* transformed(parts: Uint8Array[], through: CompressionStream): AsyncGenerator<Uint8Array> {
  const source = new ReadableStream({
    start(controller) {
      for (const part of parts) if (part.length > 0) controller.enqueue(part)
      controller.close()
    },
  })
  const reader = source.pipeThrough<Uint8Array>(through).getReader()
  for (let step = await reader.read(); !step.done; step = await reader.read()) yield step.value
}

function jsonLine(value: unknown): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify(value)}\n`)
}

function parseJson(bytes: Uint8Array): unknown {
  return JSON.parse(new TextDecoder().decode(bytes))
}

function notAProject(name: string): InputError {
  return new InputError(`${name} is not an Espalier project file.`)
}

function damaged(name: string): InputError {
  return new InputError(`${name} is damaged or incomplete. Copy it again, or open an earlier copy.`)
}
