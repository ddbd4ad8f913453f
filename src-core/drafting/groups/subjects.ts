import type { Encoder } from '../../meaning/encoder'
import { normalise } from '../../meaning/vectors'
import type { JobContext } from '../../runtime/context'
import { loadSubjectHeadings, type SubjectHeading } from '../../terms/subject-headings'
import { addTo, dotsWith, fromBytes, highest, meanOf, rowsOf, seenFrom, spread, toBytes } from './vector-sums'

/** The shipped subject headings, as an encoder sees them. */
export interface Subjects {
  labels: string[]
  /** A heading's label and examples together, seen from the mean of all headings. */
  vectors: Float32Array[]
  /** Where a term of no subject in particular lies: the mean of all examples. */
  origin: Float32Array
}

export const subjectVectorsResource = (encoderId: string): string => `headings-${encoderId}.bin`

/** Encoding the headings takes longer than a whole draft, so their vectors ship for the hub's encoders. */
export async function loadSubjects(encoder: Encoder, context: JobContext): Promise<Subjects> {
  const headings = await loadSubjectHeadings(context)
  const bytes =
    typeof encoder.source === 'string'
      ? new Int8Array(await context.resource(subjectVectorsResource(encoder.id)))
      : await encodeSubjects(headings, encoder)
  const [origin, ...vectors] = fromBytes(bytes, encoder.dimensions)
  return { labels: headings.map(({ label }) => label), vectors, origin }
}

/** The origin, then a vector for each heading. */
export async function encodeSubjects(headings: SubjectHeading[], encoder: Encoder): Promise<Int8Array> {
  const texts = headings.flatMap(({ label, examples }) => [label, ...examples])
  const rows = rowsOf(await encoder.encode(texts, 'Reading the subject headings'), encoder.dimensions)
  let end = 0
  const parts = headings.map(({ examples }) => rows.slice(end, (end += 1 + examples.length)))
  const typical = parts.map(([, ...examples]) => meanOf(examples))
  const vectors = parts.map(([label], at) => normalise(addTo(label.slice(), typical[at])))
  const mean = meanOf(vectors)
  return toBytes([meanOf(typical), ...vectors.map((vector) => seenFrom(mean, vector))])
}

const temperature = 0.07
const subjectsPerTerm = 40
/** How far a term's vector is drawn towards its subjects. More suits everyday lists, and less suits narrow ones. */
const pull = 0.4

/**
 * Draws each term towards the subjects that it belongs to, so that "hammer" nears "saw" and leaves "hamster". Subjects
 * that other terms share count for more, which settles whether "Java" is an island. Gives the subjects in use, too.
 */
export function drawToSubjects(
  terms: Float32Array[],
  subjects: Subjects,
): { vectors: Float32Array[]; used: number[] } {
  // A sample shows which subjects a long list touches, and the other terms are compared with those alone.
  const everyHeading = subjects.vectors.map((_, at) => at)
  const open =
    terms.length > 1000 ? busiest(sharesOf(spread(terms, 400), subjects, everyHeading), 120) : everyHeading
  const shares = sharesOf(terms, subjects, open)
  const vectors = terms.map((term, at) => {
    const vector = term.slice()
    for (const [subject, share] of shares[at])
      if (share > 0.005) addTo(vector, subjects.vectors[subject], pull * share)
    return normalise(vector)
  })
  return { vectors, used: open === everyHeading ? busiest(shares, 300) : everyHeading }
}

type Shares = Map<number, number>

/** Two rounds of expectation maximisation, in which a term's own vote is left out of the subjects' weights. */
function sharesOf(terms: Float32Array[], { vectors, origin }: Subjects, open: number[]): Shares[] {
  const compared = open.map((subject) => vectors[subject])
  const likelihoods = terms.map((term) => {
    const cosines = dotsWith(seenFrom(origin, term), compared)
    return highest(cosines, subjectsPerTerm).map((at) => [open[at], Math.exp(cosines[at] / temperature)])
  })
  let shares = likelihoods.map(summingToOne)
  for (let round = 0; round < 2; round++) {
    const totals = totalsOf(shares)
    shares = shares.map((own, term) =>
      summingToOne(
        likelihoods[term].map(([subject, likelihood]) => [
          subject,
          likelihood * (totals.get(subject)! - own.get(subject)! + 0.02),
        ]),
      ),
    )
  }
  return shares
}

function summingToOne(weights: number[][]): Shares {
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0)
  return new Map(weights.map(([subject, weight]) => [subject, weight / total]))
}

function totalsOf(shares: Shares[]): Shares {
  const totals: Shares = new Map()
  for (const own of shares)
    for (const [subject, share] of own) totals.set(subject, (totals.get(subject) ?? 0) + share)
  return totals
}

function busiest(shares: Shares[], count: number): number[] {
  return [...totalsOf(shares)]
    .sort((a, b) => b[1] - a[1])
    .slice(0, count)
    .map(([subject]) => subject)
}
