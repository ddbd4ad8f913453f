import { Encoder } from 'cbor-x/index-no-eval'
import { gzipSync } from 'fflate'
import * as z from 'zod'
import { InputError } from '../input-error'
import { beginsWith, peek, readWhole } from '../io/bytes'
import { joinBytes, type ByteSource } from '../io/file'
import { termSchema } from '../matching/term'
import type { CountSettings } from './counter'
import type { Counts } from './counts'
import type { Shards } from './shards'
import { isTallyName, type TallyName } from './tallies'

/** What `espalier count` and `espalier merge` write. */
export interface SavedCounts {
  settings: CountSettings
  counts: Counts
  shards?: Shards
}

// The file is gzip, whose checksum shows any damage. It holds this line and then CBOR.
const format = 'espalier-counts '
const header = `${format}1\n`
const cbor = new Encoder({ useRecords: false, copyBuffers: true })

const integers = z.instanceof(Int32Array)
const savedSchema = z.object({
  settings: z.object({
    terms: z.array(termSchema),
    match: z.enum(['text', 'tags']),
    language: z.string(),
    tally: z.custom<TallyName>(isTallyName).optional(),
  }),
  counts: z.object({
    matchedBy: z.enum(['text', 'tags']),
    documents: z.number(),
    documentCounts: integers,
    pairs: z.object({ starts: integers, partners: integers, shared: integers }),
    tally: z.custom<Counts['tally']>().optional(),
  }),
  shards: z.object({ numbers: z.array(z.int()), of: z.int().max(1_000_000) }).optional(),
})

export function writeCounts(saved: SavedCounts): Uint8Array {
  return gzipSync(joinBytes([new TextEncoder().encode(header), cbor.encode(saved)]), { level: 1, mtime: 0 })
}

export async function readCounts(source: ByteSource): Promise<SavedCounts> {
  const peeked = await peek(source)
  if (!beginsWith(peeked.head, header)) {
    throw new InputError(
      beginsWith(peeked.head, format)
        ? `${source.name} was counted by another version of Espalier. Count it again.`
        : `${source.name} holds no counts. Those are written by \`espalier count\`.`,
    )
  }
  const bytes = await readWhole(peeked, Infinity)
  try {
    const saved = savedSchema.parse(cbor.decode(bytes.subarray(header.length)))
    if (isWhole(saved)) return saved
  } catch {
    // The message below covers it.
  }
  throw new InputError(`${source.name} is damaged. Count it again.`)
}

function isWhole({ settings, counts: { documentCounts, pairs, tally } }: SavedCounts): boolean {
  const size = settings.terms.length
  const { starts, partners, shared } = pairs
  return (
    (settings.tally === undefined) === (tally === undefined) &&
    documentCounts.length === size &&
    starts.length === size + 1 &&
    starts.every((start, term) => (term === 0 ? start === 0 : start >= starts[term - 1])) &&
    starts[size] === partners.length &&
    shared.length === partners.length &&
    partners.every((partner) => partner > 0 && partner < size)
  )
}
