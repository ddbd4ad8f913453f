import type { Vectors } from '../../../meaning/vectors'
import { DotProducts } from '../network/dot-products'
import type { Layer } from '../network/network'

/** The maps are fitted for a softmax of their products divided by this. */
export const temperature = 0.07

/** A row of weights for each output, stored as multiples of that row's `step`. */
export interface LinearMap {
  weights: Int8Array
  steps: Float32Array
  biases: Float32Array
}

/** What has been learned of hierarchy in one encoder's space. */
export interface HierarchyMaps {
  /** From a label to where its parent lies, and in one more output to whether it is a heading. */
  parent: LinearMap
  /** From the mean of a branch's labels to where its root lies. */
  root: LinearMap
}

export function packLayer({ inputs, outputs, weights }: Layer): LinearMap {
  const rows = Array.from({ length: outputs }, (_, output) =>
    Array.from({ length: inputs }, (_, input) => weights[input * outputs + output]),
  )
  const steps = Float32Array.from(rows, (row) => Math.max(...row.map(Math.abs)) / 127)
  return {
    weights: Int8Array.from(rows.flatMap((row, at) => row.map((weight) => Math.round(weight / steps[at])))),
    steps,
    biases: weights.slice(inputs * outputs),
  }
}

/** Visits each row with its outputs, which are overwritten later. */
export function applyMap(
  { weights, steps, biases }: LinearMap,
  inputs: Vectors,
  visit: (row: number, outputs: Float32Array) => void,
): void {
  const { dimensions, values } = inputs
  const map = new DotProducts({ dimensions, values: new Float32Array(weights) })
  map.forEach(inputs, [0, values.length / dimensions], (row, outputs) => {
    for (let at = 0; at < outputs.length; at++) outputs[at] = outputs[at] * steps[at] + biases[at]
    visit(row, outputs)
  })
}
