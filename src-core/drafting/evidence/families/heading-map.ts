import type { Encoder } from '../../../meaning/encoder'
import { normalise, vectorAt, type Vectors } from '../../../meaning/vectors'
import { sharedArray } from '../../../runtime/shared-memory'
import { loadSubjectHeadings, type SubjectHeading } from '../../../terms/subject-headings'
import type { JobContext } from '../../../runtime/context'
import type { Model } from '../model'
import { DotProducts } from '../network/dot-products'

/**
 * Two ridge regressions in one encoder's space, fitted on the subject headings: from an example to its heading, which
 * predicts where a term's parent lies, and from any label to whether it is a heading, which says how general it is.
 */
export interface HeadingMap {
  /** A row for each dimension of the predicted heading, and a last for generality. Stored as multiples of `step`. */
  weights: Int8Array
  steps: Float32Array
  biases: Float32Array
}

const penalty = 3

/** The model has the maps of the encoders that Espalier offers. Another's is fitted once, and cached. */
export async function headingMapOf(encoder: Encoder, model: Model, context: JobContext): Promise<HeadingMap> {
  const key = `heading map ${encoder.id}`
  const known = model.headingMaps[encoder.id] ?? ((await context.cache?.get(key)) as HeadingMap | undefined)
  if (known) return known
  const fitted = await fitHeadingMap(await loadSubjectHeadings(context), encoder)
  await context.cache?.put(key, fitted)
  return fitted
}

export async function fitHeadingMap(headings: SubjectHeading[], encoder: Encoder): Promise<HeadingMap> {
  const { dimensions } = encoder
  const encode = async (texts: string[]): Promise<Float32Array[]> => {
    const values = await encoder.encode(texts, 'Preparing the sentence encoder')
    return texts.map((_, row) => vectorAt({ values, dimensions }, row))
  }
  const tops = await encode(headings.map(({ label }) => label))
  const examples = await encode(headings.flatMap(({ examples }) => examples))
  const targets = headings.flatMap(({ examples }, heading) => examples.map(() => tops[heading]))
  // Each heading counts once for each of its examples, so that the two classes weigh the same.
  const isHeading = [...examples.map(() => Float32Array.of(0)), ...targets.map(() => Float32Array.of(1))]
  const rows = [...(await ridge(examples, targets)), ...(await ridge([...examples, ...targets], isHeading))]
  const steps = Float32Array.from(rows, (row) => Math.max(...row.slice(0, -1).map(Math.abs)) / 127)
  return {
    weights: Int8Array.from(
      rows.flatMap((row, at) => row.slice(0, -1).map((w) => Math.round(w / steps[at]))),
    ),
    steps,
    biases: Float32Array.from(rows, (row) => row[dimensions]),
  }
}

/** For each output, its weights and then its bias. */
async function ridge(inputs: Float32Array[], outputs: Float32Array[]): Promise<number[][]> {
  const { CholeskyDecomposition, Matrix } = await import('ml-matrix')
  const columnsOf = (rows: ArrayLike<number>[]): Vectors => {
    const values = new Float32Array(rows[0].length * rows.length)
    rows.forEach((row, at) => {
      for (let column = 0; column < row.length; column++) values[column * rows.length + at] = row[column]
    })
    return { values, dimensions: rows.length }
  }
  const x = columnsOf(inputs.map((row) => [...row, 1]))
  const withX = new DotProducts(x)
  const timesX = (columns: Vectors): InstanceType<typeof Matrix> => {
    const rows: number[][] = []
    withX.forEach(columns, [0, columns.values.length / inputs.length], (_, row) => rows.push([...row]))
    return new Matrix(rows)
  }
  const gram = timesX(x)
  gram.add(Matrix.eye(gram.rows, gram.rows, penalty))
  const solved = new CholeskyDecomposition(gram).solve(timesX(columnsOf(outputs)).transpose())
  return solved.transpose().to2DArray()
}

/** For each label, the unit vector of its predicted parent, and its generality: 0 for an example, 1 for a heading. */
export function applyHeadingMap(
  { weights, steps, biases }: HeadingMap,
  labels: Vectors,
): { predicted: Vectors; generality: Float32Array } {
  const { dimensions, values } = labels
  const size = values.length / dimensions
  const predicted = { dimensions, values: sharedArray(Float32Array, values.length) }
  const generality = new Float32Array(size)
  const map = new DotProducts({ dimensions, values: Float32Array.from(weights) })
  map.forEach(labels, [0, size], (term, products) => {
    for (let at = 0; at <= dimensions; at++) products[at] = products[at] * steps[at] + biases[at]
    predicted.values.set(normalise(products.subarray(0, dimensions)), term * dimensions)
    generality[term] = products[dimensions]
  })
  return { predicted, generality }
}
