import { Tokenizer } from '@huggingface/tokenizers'
import { InputError } from '../input-error'
import type { EncoderFolder, EncoderHost } from '../runtime/encoder-host'
import { Weights } from './safetensors'
import { transformerConfigSchema, transformerInputs, transformerModel, type Precision } from './transformer'
import { normalise, vectorAt, type Vectors } from './vectors'

/** Texts are cut here. It is the length that the multilingual encoder was trained on. */
const mostTokens = 128
const mostCharacters = 16 * mostTokens
/** Enough to keep the matrix products efficient, and few enough to stay in the processor's cache. */
const tokensInBatch = 512

export type SentenceModel = (texts: string[], onDone: (texts: number) => void) => Promise<Vectors>

/** A text's vector is the mean of its tokens' last hidden states, as in Sentence-BERT (Reimers and Gurevych, 2019). */
export async function loadSentenceModel(
  folder: EncoderFolder,
  host: EncoderHost,
  precision: Precision,
): Promise<SentenceModel> {
  const json = (name: string): object => JSON.parse(new TextDecoder().decode(folder.read(name))) as object
  const { data: config } = transformerConfigSchema.safeParse(json('config.json'))
  if (!config) throw new InputError('Its config.json describes neither a BERT nor an MPNet model.')
  const tokenizer = new Tokenizer(json('tokenizer.json'), json('tokenizer_config.json'))
  const weights = new Weights(folder)
  const run = await host.load(transformerModel(config, weights, precision))
  const dimensions = config.hidden_size

  return async (texts, onDone) => {
    const tokens = texts.map((text) => {
      const { ids } = tokenizer.encode(text.slice(0, mostCharacters))
      return ids.length > mostTokens ? [...ids.slice(0, mostTokens - 1), ids.at(-1)!] : ids
    })
    const vectors = { dimensions, values: new Float32Array(texts.length * dimensions) }
    for (const batch of batchesOfOneLength(tokens)) {
      const inputs = batch.map((text) => tokens[text])
      const states = await run(transformerInputs(config, weights, inputs))
      let start = 0
      for (const text of batch) {
        const sum = vectorAt(vectors, text)
        for (let token = 0; token < tokens[text].length; token++, start += dimensions)
          for (let at = 0; at < dimensions; at++) sum[at] += states[start + at]
        normalise(sum)
      }
      onDone(batch.length)
    }
    return vectors
  }
}

function batchesOfOneLength(tokens: number[][]): number[][] {
  const batches: number[][] = []
  const open = new Map<number, number[]>()
  tokens.forEach(({ length }, text) => {
    const batch = open.get(length)
    if (batch && batch.length * length < tokensInBatch) batch.push(text)
    else open.set(length, batches[batches.push([text]) - 1])
  })
  return batches
}
