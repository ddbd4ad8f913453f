import { runtimeDomain, type OnnxGraph } from './onnx-graph'
import type { Weights } from './safetensors'

const [zero, largest] = [128, 127]

/**
 * Products of tokens and weight matrices in 8 bits, which take less than half the time. Each token has a scale of its
 * own, so no text's vector depends on its batch. Both factors are unsigned, since signed ones overflow on AVX2.
 */
export function quantisedProducts(
  graph: OnnxGraph,
  weights: Weights,
): (tokens: string, matrix: string) => string {
  const step = graph.floats([], Float32Array.of(1 / largest))
  const zeroPoint = graph.weight([], Uint8Array.of(zero), 'uint8')
  const alongRow = graph.weight([1], new Uint8Array(BigInt64Array.of(1n).buffer), 'int64')
  return (tokens, matrix) => {
    const [outputs, inputs] = weights.shapeOf(matrix)
    const { bytes, steps } = quantisedColumns(new Float32Array(weights.bytesOf(matrix).buffer), outputs)
    const peaks = graph.apply('ReduceMax', [graph.apply('Abs', [tokens]), alongRow])
    const factors = [
      graph.apply('QuantizeLinear', [graph.apply('Div', [tokens, peaks]), step, zeroPoint]),
      graph.weight([inputs, outputs], bytes, 'uint8'),
    ]
    const scales = [step, graph.floats([outputs], steps), zeroPoint, zeroPoint]
    return graph.apply('Mul', [
      graph.apply('MatMulIntegerToFloat', [...factors, ...scales], {}, runtimeDomain),
      peaks,
    ])
  }
}

/** Turns each row of a matrix into a column of bytes, and the value of a step in that column. */
function quantisedColumns(matrix: Float32Array, rows: number): { bytes: Uint8Array; steps: Float32Array } {
  const width = matrix.length / rows
  const bytes = new Uint8Array(matrix.length)
  const steps = new Float32Array(rows)
  for (let row = 0, start = 0; row < rows; row++, start += width) {
    let peak = 0
    for (let at = 0; at < width; at++) peak = Math.max(peak, Math.abs(matrix[start + at]))
    steps[row] = peak / largest
    const scale = largest / peak
    for (let at = 0; at < width; at++) bytes[at * rows + row] = matrix[start + at] * scale + zero + 0.5
  }
  return { bytes, steps }
}
