import { createHash } from 'node:crypto'
import { closeSync, existsSync, openSync, readFileSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '@core/input-error'
import type { FileRef } from '@core/io/file'
import { encoderFileNames, hubEncoders, modelNameOf, type EncoderName } from '@core/meaning/catalogue'
import type { EncoderFolder, EncoderHost } from '@core/runtime/encoder-host'
import { downloadEncoder, hubFolder } from './encoder-download'

interface EncoderHostOptions {
  appRoot: string
  threads: number
  pathOf(file: FileRef): string
  /** The SHA-256 of a file. */
  hashOf(path: string): Promise<string | undefined>
}

export function createEncoderHost({ appRoot, threads, pathOf, hashOf }: EncoderHostOptions): EncoderHost {
  const places = (name: EncoderName): string[] =>
    [carriedFolder(appRoot, name), hubFolder(name)].filter((folder) => !lacking(folder))
  const hashesIn = (folder: string): Promise<(string | undefined)[]> =>
    Promise.all(encoderFileNames.map((file) => hashOf(join(folder, file))))

  async function openDownloaded(name: EncoderName): Promise<EncoderFolder> {
    const pinned = encoderFileNames.map((file) => hubEncoders[name].files[file][1])
    const folders = places(name)
    for (const folder of folders)
      if ((await hashesIn(folder)).join() === pinned.join()) return encoderFolder(folder, pinned)
    const fault = folders.length > 0 ? `is damaged in ${folders.at(-1)}` : 'has not been downloaded'
    throw new InputError(
      `The sentence encoder ${modelNameOf(name)} ${fault}. ` +
        `Download it in the advanced settings, or with "espalier encoders ${name}".`,
    )
  }

  async function openOwn(chosen: FileRef): Promise<EncoderFolder> {
    const folder = pathOf(chosen)
    const file = lacking(folder)
    if (file) throw new InputError(`${folder} holds no sentence encoder: it lacks ${file}.`)
    return encoderFolder(folder, await hashesIn(folder))
  }

  return {
    has: (name) => places(name as EncoderName).length > 0,
    download: (name, onShare) => downloadEncoder(name as EncoderName, onShare),
    open: (source) => (typeof source === 'string' ? openDownloaded(source as EncoderName) : openOwn(source)),
    load: (model) => loadOnnx(model, threads),
  }
}

/** Where a build keeps its own copy. In a packaged app, that is beside the archive. */
export function carriedFolder(appRoot: string, name: EncoderName): string {
  return join(appRoot.replace(/\.asar$/, '.asar.unpacked'), 'out', 'encoders', modelNameOf(name))
}

/** The first file that a folder lacks. */
export function lacking(folder: string): string | undefined {
  return encoderFileNames.find((file) => !existsSync(join(folder, file)))
}

function encoderFolder(folder: string, hashes: (string | undefined)[]): EncoderFolder {
  return {
    fingerprint: createHash('sha256').update(hashes.join()).digest('hex').slice(0, 32),
    read(name, ranges) {
      if (!ranges) return readFileSync(join(folder, name))
      const { starts, length } = ranges
      const bytes = new Uint8Array(starts.length * length)
      const file = openSync(join(folder, name), 'r')
      try {
        starts.forEach((start, at) => {
          if (readSync(file, bytes, at * length, length, start) < length)
            throw new InputError(`${name} is cut short.`)
        })
      } finally {
        closeSync(file)
      }
      return bytes
    },
  }
}

async function loadOnnx(model: Uint8Array, threads: number): ReturnType<EncoderHost['load']> {
  const { InferenceSession, Tensor } = await import('onnxruntime-node')
  const session = await InferenceSession.create(model, {
    intraOpNumThreads: threads,
    logSeverityLevel: 4,
    // Threads wait actively within a batch, but would otherwise go on doing so after it.
    extra: { session: { force_spinning_stop: '1' } },
  })
  return async (inputs) => {
    const feeds = Object.entries(inputs).map(([name, { values, shape }]) => [
      name,
      values instanceof Float32Array ? new Tensor(values, shape) : new Tensor(values, shape),
    ])
    const outputs = await session.run(Object.fromEntries(feeds))
    return outputs[session.outputNames[0]].data as Float32Array
  }
}
