import { createHash, randomUUID } from 'node:crypto'
import {
  createWriteStream,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { InputError, messageOf } from '@core/input-error'
import { downloadBytes, hubEncoders, modelNameOf, type EncoderName } from '@core/meaning/catalogue'
import { sha256Of } from './file-hash'

const silentMilliseconds = 60_000

/** Where Hugging Face's own clients keep that revision, so that neither downloads what the other has. */
export function hubFolder(name: EncoderName): string {
  const { HF_HUB_CACHE, HF_HOME, XDG_CACHE_HOME } = process.env
  const home = HF_HOME || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'huggingface')
  const { repository, revision } = hubEncoders[name]
  return join(
    HF_HUB_CACHE || join(home, 'hub'),
    `models--${repository.replace('/', '--')}`,
    'snapshots',
    revision,
  )
}

/** Fetches the files that are missing or damaged. A file takes its name only once its hash is right. */
export async function downloadEncoder(name: EncoderName, onShare: (share: number) => void): Promise<void> {
  const { repository, revision, files } = hubEncoders[name]
  const endpoint = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '')
  const folder = hubFolder(name)
  let done = 0
  const onBytes = (bytes: number): void => onShare((done += bytes) / downloadBytes(name))
  try {
    mkdirSync(folder, { recursive: true })
    removeAbandoned(folder)
    for (const [file, pinned] of Object.entries(files)) {
      const path = join(folder, file)
      if (existsSync(path) && (await sha256Of(path)) === pinned[1]) done += pinned[0]
      else await downloadFile(`${endpoint}/${repository}/resolve/${revision}/${file}`, path, pinned, onBytes)
    }
  } catch (error) {
    // Of a failed request, `fetch` says only "fetch failed".
    const cause = messageOf((error as Error).cause ?? error).replace(/\.$/, '')
    throw new InputError(
      `The sentence encoder ${modelNameOf(name)} could not be downloaded from ${endpoint}: ${cause}.`,
    )
  }
}

async function downloadFile(
  url: string,
  path: string,
  [bytes, sha256]: [number, string],
  onBytes: (bytes: number) => void,
): Promise<void> {
  const partial = `${path}.${randomUUID()}.partial`
  const stop = new AbortController()
  const silence = setTimeout(() => stop.abort(new Error('the server stopped answering')), silentMilliseconds)
  const hash = createHash('sha256')
  async function* received(body: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    let length = 0
    for await (const chunk of body) {
      if ((length += chunk.length) > bytes) throw new Error('what arrived is not the expected file')
      silence.refresh()
      hash.update(chunk)
      onBytes(chunk.length)
      yield chunk
    }
  }
  try {
    const response = await fetch(url, { signal: stop.signal })
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`)
    // Opened at once: a stream that fails early could otherwise make its file after the tidying up.
    await pipeline(received(response.body), createWriteStream(partial, { fd: openSync(partial, 'w') }))
    if (hash.digest('hex') !== sha256) throw new Error('what arrived is not the expected file')
    renameSync(partial, path)
  } finally {
    clearTimeout(silence)
    stop.abort()
    rmSync(partial, { force: true })
  }
}

/** A cancelled download ends with its process, and cannot tidy up. */
function removeAbandoned(folder: string): void {
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.partial'))) {
    const path = join(folder, name)
    if (Date.now() - statSync(path).mtimeMs > silentMilliseconds) rmSync(path, { force: true })
  }
}
