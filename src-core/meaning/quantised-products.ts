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
    const values = new Float32Array(weights.bytesOf(matrix).buffer)
    const bytes = new Uint8Array(values.length)
    const steps = new Float32Array(outputs).map((_, row) =>
      quantise(values.subarray(row * inputs, (row + 1) * inputs), bytes.subarray(row * inputs)),
    )
    const peaks = graph.apply('ReduceMax', [graph.apply('Abs', [tokens]), alongRow])
    const factors = [
      graph.apply('QuantizeLinear', [graph.apply('Div', [tokens, peaks]), step, zeroPoint]),
      graph.apply('Transpose', [graph.weight([outputs, inputs], bytes, 'uint8')]),
    ]
    const scales = [step, graph.floats([outputs], steps), zeroPoint, zeroPoint]
    return graph.apply('Mul', [
      graph.apply('MatMulIntegerToFloat', [...factors, ...scales], {}, runtimeDomain),
      peaks,
    ])
  }
}

/** Fills `bytes`, and gives the value of a step in them. */
function quantise(values: Float32Array, bytes: Uint8Array): number {
  let peak = 0
  for (let at = 0; at < values.length; at++) if (Math.abs(values[at]) > peak) peak = Math.abs(values[at])
  const scale = largest / peak
  for (let at = 0; at < values.length; at++) bytes[at] = (values[at] * scale + zero + 0.5) | 0
  return peak / largest
}
