import type { Encoder } from '../../meaning/encoder'
import { addTo, normalise } from '../../meaning/vectors'
import type { JobContext } from '../../runtime/context'
import { loadSubjectTable, type Subject } from './subject-table'
import { fromBytes, meanOf, rowsOf, seenFrom, toBytes } from './vector-sums'

/** The shipped subjects, as an encoder sees them. */
export interface Subjects {
  table: Subject[]
  /** A subject's label and examples together, seen from the mean of all subjects. */
  vectors: Float32Array[]
  /** Where a term of no subject in particular lies: the mean of all examples. */
  origin: Float32Array
  /** A subject's label and examples one by one, seen from the origin. */
  examplesOf(subject: number): Float32Array[]
}

export const subjectVectorsResource = (encoderId: string): string => `headings-${encoderId}.bin`

/** Encoding the subjects takes longer than a whole draft, so their vectors ship for the hub's encoders. */
export async function loadSubjects(encoder: Encoder, context: JobContext): Promise<Subjects> {
  const { dimensions } = encoder
  const table = await loadSubjectTable(context)
  const bytes =
    typeof encoder.source === 'string'
      ? new Int8Array(await context.resource(subjectVectorsResource(encoder.id)))
      : await encodeSubjects(table, encoder)
  let end = (table.length + 1) * dimensions
  const [origin, ...vectors] = fromBytes(bytes.subarray(0, end), dimensions)
  const packed = table.map(({ examples }) =>
    bytes.subarray(end, (end += ((1 + examples.length) * dimensions) / numbersInByte)),
  )
  const unpacked: Float32Array[][] = []
  const examplesOf = (subject: number): Float32Array[] =>
    (unpacked[subject] ??= rowsOf(unpack(packed[subject]), dimensions).map(normalise))
  return { table, vectors, origin, examplesOf }
}

/** The origin, a vector for each subject, and then each one's label and examples, packed. */
export async function encodeSubjects(table: Subject[], encoder: Encoder): Promise<Int8Array> {
  const texts = table.flatMap(({ label, examples }) => [label, ...examples])
  const rows = rowsOf(await encoder.encode(texts, 'Reading the subject headings'), encoder.dimensions)
  let end = 0
  const parts = table.map(({ examples }) => rows.slice(end, (end += 1 + examples.length)))
  const origin = meanOf(parts.flatMap(([, ...examples]) => examples))
  const vectors = table.map(({ covered }, at) => {
    const [label, ...examples] = parts[at]
    const typical = covered.length > 1 ? covered.flatMap((each) => parts[each]) : examples
    return normalise(addTo(label.slice(), meanOf([...examples, ...typical])))
  })
  const mean = meanOf(vectors)
  return Int8Array.from([
    ...toBytes([origin, ...vectors.map((vector) => seenFrom(mean, vector))]),
    ...rows.flatMap((row) => pack(seenFrom(origin, row))),
  ])
}

/** Two bits a number keep a cosine to within 0.02. These four levels suit normal numbers best (Max, 1960). */
const levels = [-1.51, -0.45, 0.45, 1.51]
const bounds = [-0.98, 0, 0.98]
const numbersInByte = 4

function pack(vector: Float32Array): number[] {
  const bytes = new Array<number>(vector.length / numbersInByte).fill(0)
  vector.forEach((value, at) => {
    const level = bounds.filter((bound) => value * Math.sqrt(vector.length) > bound).length
    bytes[at >> 2] |= level << (2 * (at & 3))
  })
  return bytes
}

function unpack(bytes: Int8Array): Float32Array {
  const values = new Float32Array(bytes.length * numbersInByte)
  for (let at = 0; at < values.length; at++) values[at] = levels[(bytes[at >> 2] >> (2 * (at & 3))) & 3]
  return values
}
