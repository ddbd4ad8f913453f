import { createReadStream } from 'node:fs'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { InputError, messageOf } from '@core/input-error'
import type { ByteSource } from '@core/io/file'

const chunkSize = 1 << 20

export function openFile(path: string, name: string): ByteSource {
  return {
    name: name.replace(/\.gz$/i, ''),
    async *chunks(onRead) {
      const stored = createReadStream(path, { highWaterMark: chunkSize })
      const content = /\.gz$/i.test(name) ? pipeline(stored, createGunzip({ chunkSize }), () => {}) : stored
      let reported = 0
      try {
        for await (const chunk of content) {
          onRead?.(stored.bytesRead - reported)
          reported = stored.bytesRead
          yield chunk as Uint8Array
        }
      } catch (error) {
        throw new InputError(`Cannot read ${name}: ${messageOf(error)}`)
      }
    },
  }
}
