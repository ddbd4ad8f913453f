import { InputError, messageOf } from '../input-error'
import type { JobContext } from '../runtime/context'
import type { EncoderFolder, EncoderHost } from '../runtime/encoder-host'
import { downloadSize, modelNameOf, type EncoderChoice, type EncoderSource } from './catalogue'
import type { SentenceModel } from './sentence-model'
import type { Precision } from './transformer'
import { VectorCache } from './vector-cache'
import { vectorAt } from './vectors'

/** Turns texts into unit vectors, whose cosine says how alike they are in meaning. */
export interface Encoder {
  /** The model's name for one of the hub's, such as `all-MiniLM-L6-v2`; for a folder, a hash of its files. */
  id: string
  /** Opens it again. */
  source: EncoderSource
  dimensions: number
  /** A row for each text, end to end. No text is encoded twice, and its vector does not depend on the others. */
  encode(texts: string[], stage?: string): Promise<Float32Array>
}

export interface ChosenEncoder {
  encoder?: Encoder
  /** For the report: why there is no encoder, or that another would do better. */
  notes: string[]
}

/** The chosen encoder, or the best that is installed for the language. It makes no request. */
export async function chooseEncoder(
  context: JobContext,
  language: string,
  choice?: EncoderChoice,
): Promise<ChosenEncoder> {
  if (choice === 'none' || !context.encoders) return { notes: [] }
  const wantsMultilingual = !choice && !/^(en|und)\b/i.test(language)
  const source =
    choice ?? (wantsMultilingual && context.encoders.has('multilingual') ? 'multilingual' : 'default')
  const advice =
    'The sentence encoder in use knows only English. The multilingual one ' +
    `(${downloadSize('multilingual')}) sorts other languages far better: choose it in the advanced settings (--encoder multilingual on the command line).`
  try {
    const encoder = await openEncoder(context, source)
    return { encoder, notes: wantsMultilingual && source === 'default' ? [advice] : [] }
  } catch (error) {
    const { encoder } = source === 'default' ? {} : await chooseEncoder(context, language, 'default')
    const outcome = encoder
      ? `${encoder.id} was used instead.`
      : 'The draft is made without one, and has no groups.'
    return { encoder, notes: [`${messageOf(error)} ${outcome}`] }
  }
}

/** Throws an `InputError` that says why, if it cannot run. */
export async function openEncoder(
  context: JobContext,
  source: EncoderSource,
  precision: Precision = 'quantised',
): Promise<Encoder> {
  const host = context.encoders!
  const folder = await host.open(source)
  const name = typeof source === 'string' ? modelNameOf(source) : source.name
  const key = `${folder.fingerprint} ${precision}`
  const cache = context.cache && new VectorCache(context.cache, key)
  const known = new Map<string, Float32Array>()

  const learn = async (texts: string[], stage: string): Promise<void> => {
    const unknown = [...new Set(texts)].filter((text) => !known.has(text))
    if (unknown.length === 0) return
    for (const [text, vector] of (await cache?.find(unknown)) ?? []) known.set(text, vector)
    const fresh = unknown.filter((text) => !known.has(text))
    if (fresh.length === 0) return
    context.report({ stage })
    const model = await loadOnce(key, folder, host, precision)
    let done = 0
    const vectors = await model(fresh, (more) =>
      context.report({ stage, share: (done += more) / fresh.length }),
    )
    fresh.forEach((text, row) => known.set(text, vectorAt(vectors, row)))
    await cache?.add(fresh, vectors)
  }

  // A trial shows now, and not midway through a draft, whether it works. Once cached, the trial loads nothing.
  await learn([''], 'Loading the sentence encoder').catch((error: unknown) => {
    throw new InputError(`The sentence encoder ${name} cannot be run. ${messageOf(error)}`)
  })
  const dimensions = known.get('')!.length
  return {
    id: typeof source === 'string' ? name : folder.fingerprint,
    source,
    dimensions,
    async encode(texts, stage = 'Reading the meanings of the terms') {
      await learn(texts, stage)
      const values = new Float32Array(texts.length * dimensions)
      texts.forEach((text, row) => values.set(known.get(text)!, row * dimensions))
      return values
    },
  }
}

/** A process keeps the last model that it used, since loading takes longer than encoding a short list. */
let loaded: { key: string; model: SentenceModel } | undefined

async function loadOnce(
  key: string,
  folder: EncoderFolder,
  host: EncoderHost,
  precision: Precision,
): Promise<SentenceModel> {
  if (loaded?.key !== key) {
    const { loadSentenceModel } = await import('./sentence-model')
    loaded = { key, model: await loadSentenceModel(folder, host, precision) }
  }
  return loaded.model
}
