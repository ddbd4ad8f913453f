import type { Cache } from '../runtime/context'
import { vectorAt, type Vectors } from './vectors'

/** Texts that were encoded together, and the key of their vectors. */
interface Batch {
  key: string
  texts: string[]
}

const textsInBatch = 2000
const mostBatches = 200

/**
 * Vectors between runs. They are stored a batch at a time, with one index of the latest batches, so that a list
 * which has changed a little finds nearly all of its vectors in a few reads.
 */
export class VectorCache {
  private readonly indexKey: string

  constructor(
    private readonly cache: Cache,
    private readonly fingerprint: string,
  ) {
    this.indexKey = `vector index ${fingerprint}`
  }

  async find(wanted: string[]): Promise<Map<string, Float32Array>> {
    const missing = new Set(wanted)
    const found = new Map<string, Float32Array>()
    for (const { key, texts } of await this.index()) {
      if (!texts.some((text) => missing.has(text))) continue
      const vectors = (await this.cache.get(key)) as Vectors | undefined
      if (!vectors) continue
      texts.forEach((text, row) => missing.delete(text) && found.set(text, vectorAt(vectors, row)))
    }
    return found
  }

  async add(encoded: string[], { dimensions, values }: Vectors): Promise<void> {
    const batches: Batch[] = []
    for (let from = 0; from < encoded.length; from += textsInBatch) {
      const texts = encoded.slice(from, from + textsInBatch)
      const key = `vectors ${this.fingerprint} ${this.cache.digest(JSON.stringify(texts))}`
      const part = values.slice(from * dimensions, (from + texts.length) * dimensions)
      await this.cache.put(key, { dimensions, values: part } satisfies Vectors)
      batches.push({ key, texts })
    }
    // The smallest go first when there are too many, being the quickest to encode again.
    const all = [...batches, ...(await this.index())]
    const smallest = all
      .slice(batches.length + mostBatches / 2)
      .sort((a, b) => a.texts.length - b.texts.length)
    const dropped = new Set(smallest.slice(0, Math.max(0, all.length - mostBatches)))
    await this.cache.put(
      this.indexKey,
      all.filter((batch) => !dropped.has(batch)),
    )
  }

  private async index(): Promise<Batch[]> {
    return ((await this.cache.get(this.indexKey)) as Batch[] | undefined) ?? []
  }
}
