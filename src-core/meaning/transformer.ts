import * as z from 'zod'
import type { Tensor } from '../runtime/encoder-host'
import { OnnxGraph } from './onnx-graph'
import { quantisedProducts } from './quantised-products'
import type { Weights } from './safetensors'

/** The part of a model's `config.json` that shapes it. */
export const transformerConfigSchema = z.object({
  model_type: z.enum(['bert', 'mpnet']),
  hidden_act: z.literal('gelu'),
  hidden_size: z.int().positive(),
  num_attention_heads: z.int().positive(),
  num_hidden_layers: z.int().positive(),
  layer_norm_eps: z.number(),
})
export type TransformerConfig = z.infer<typeof transformerConfigSchema>

/** Drafts are made with quantised products, for speed. What ships with Espalier is learnt at full precision. */
export type Precision = 'quantised' | 'full'

/** The two architectures name the same parts of an attention layer differently. */
const attentionParts = {
  bert: ['self.query', 'self.key', 'self.value', 'output.dense', 'output.LayerNorm'],
  mpnet: ['attn.q', 'attn.k', 'attn.v', 'attn.o', 'LayerNorm'],
}

/**
 * The layers of BERT (Devlin et al., 2019) or MPNet (Song et al., 2020), as an ONNX model from embedded tokens to
 * their last hidden states. The texts of a batch have equally many tokens, so nothing is padded or masked.
 */
export function transformerModel(
  config: TransformerConfig,
  weights: Weights,
  precision: Precision,
): Uint8Array {
  const graph = new OnnxGraph()
  const parameter = (name: string): string => graph.weight(weights.shapeOf(name), weights.bytesOf(name))
  const times = quantisedProducts(graph, weights)
  const linear = (name: string, input: string): string =>
    precision === 'full'
      ? graph.apply('Gemm', [input, parameter(`${name}.weight`), parameter(`${name}.bias`)], { transB: 1 })
      : graph.apply('Add', [times(input, `${name}.weight`), parameter(`${name}.bias`)])
  const normalised = (name: string, input: string): string =>
    graph.apply('LayerNormalization', [input, parameter(`${name}.weight`), parameter(`${name}.bias`)], {
      epsilon: { float: config.layer_norm_eps },
    })

  let hidden = normalised('embeddings.LayerNorm', graph.input('embedded', 'float32'))
  const byToken = graph.apply('Shape', [hidden])
  const byHead = graph.input('byHead', 'int64')
  const positionBias = config.model_type === 'mpnet' && graph.input('positionBias', 'float32')
  const headSize = config.hidden_size / config.num_attention_heads
  const scale = graph.floats([], Float32Array.of(headSize ** -0.5))

  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    const name = `encoder.layer.${layer}`
    const [query, key, value, projection, norm] = attentionParts[config.model_type].map(
      (part) => `${name}.attention.${part}`,
    )
    const heads = (part: string, perm: number[]): string =>
      graph.apply('Transpose', [graph.apply('Reshape', [linear(part, hidden), byHead])], { perm })
    const products = graph.apply('MatMul', [heads(query, [0, 2, 1, 3]), heads(key, [0, 2, 3, 1])])
    const scores = graph.apply('Mul', [products, scale])
    const attention = graph.apply('Softmax', [
      positionBias ? graph.apply('Add', [scores, positionBias]) : scores,
    ])
    const mixed = graph.apply('MatMul', [attention, heads(value, [0, 2, 1, 3])])
    const joined = graph.apply('Reshape', [
      graph.apply('Transpose', [mixed], { perm: [0, 2, 1, 3] }),
      byToken,
    ])
    hidden = normalised(norm, graph.apply('Add', [linear(projection, joined), hidden]))

    const widened = graph.apply('Gelu', [linear(`${name}.intermediate.dense`, hidden)])
    const narrowed = linear(`${name}.output.dense`, widened)
    hidden = normalised(`${name}.output.LayerNorm`, graph.apply('Add', [narrowed, hidden]))
  }
  return graph.toModel(hidden)
}

/** The model's inputs for texts of equally many tokens. */
export function transformerInputs(
  config: TransformerConfig,
  weights: Weights,
  texts: number[][],
): Record<string, Tensor> {
  const { hidden_size: width, num_attention_heads: heads } = config
  const isMpnet = config.model_type === 'mpnet'
  const { length } = texts[0]
  // MPNet's positions start after that of its padding token.
  const positions = Array.from({ length }, (_, at) => (isMpnet ? at + 2 : at))
  const added = weights.rowsOf('embeddings.position_embeddings.weight', positions)
  if (!isMpnet) {
    const segment = weights.rowsOf('embeddings.token_type_embeddings.weight', [0])
    for (let at = 0; at < added.length; at++) added[at] += segment[at % width]
  }
  const embedded = weights.rowsOf('embeddings.word_embeddings.weight', texts.flat())
  for (let start = 0; start < embedded.length; start += added.length)
    for (let at = 0; at < added.length; at++) embedded[start + at] += added[at]
  return {
    embedded: { values: embedded, shape: [texts.length * length, width] },
    byHead: { values: BigInt64Array.from([texts.length, length, heads, width / heads], BigInt), shape: [4] },
    ...(isMpnet && { positionBias: positionBias(weights, heads, length) }),
  }
}

/** MPNet adds to each attention score a bias for the distance between the two tokens. */
function positionBias(weights: Weights, heads: number, length: number): Tensor {
  const table = new Float32Array(weights.bytesOf('encoder.relative_attention_bias.weight').buffer)
  const values = new Float32Array(heads * length * length)
  for (let from = 0; from < length; from++) {
    for (let to = 0; to < length; to++) {
      const row = distanceBucket(to - from) * heads
      for (let head = 0; head < heads; head++)
        values[(head * length + from) * length + to] = table[row + head]
    }
  }
  return { values, shape: [heads, length, length] }
}

/** Sixteen buckets a direction: one for each distance below 8, and then two for each doubling. */
function distanceBucket(offset: number): number {
  const distance = Math.abs(offset)
  const bucket = distance < 8 ? distance : Math.min(15, 8 + Math.floor(2 * Math.log2(distance / 8)))
  return offset > 0 ? bucket + 16 : bucket
}
