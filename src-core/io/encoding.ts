import { InputError } from '../input-error'
import { isBinary, peek } from './bytes'
import type { ByteSource } from './file'

/** The encodings that the window offers, by their WHATWG labels. The command line takes any such label. */
export const encodingNames = {
  'windows-1252': 'Western (Windows-1252)',
  macintosh: 'Western (Mac)',
  'windows-1250': 'Central European (Windows-1250)',
  'iso-8859-2': 'Central European (ISO 8859-2)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'koi8-r': 'Cyrillic (KOI8-R)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-874': 'Thai (Windows-874)',
  'windows-1258': 'Vietnamese (Windows-1258)',
  gb18030: 'Chinese, simplified (GB 18030)',
  big5: 'Chinese, traditional (Big5)',
  shift_jis: 'Japanese (Shift JIS)',
  'euc-jp': 'Japanese (EUC-JP)',
  'euc-kr': 'Korean (EUC-KR)',
  'utf-16le': 'UTF-16, little-endian',
  'utf-16be': 'UTF-16, big-endian',
}

/**
 * A file that the user says is in `encoding`, as UTF-8, so that every reader takes it. A file with a byte-order mark
 * names its own encoding, and a PDF or a workbook has none: those pass unchanged.
 */
export function decodedAs(source: ByteSource, encoding: string | undefined): ByteSource {
  if (!encoding) return source
  return {
    name: source.name,
    async *chunks(onRead) {
      // Node's own decoder takes Windows-1252 for Latin-1 in some versions.
      const { TextDecoder, getBOMEncoding, normalizeEncoding } = await import('@exodus/bytes/encoding.js')
      if ((normalizeEncoding(encoding) ?? 'replacement') === 'replacement') {
        throw new InputError(
          `"${encoding}" is no encoding. Try windows-1252, macintosh, shift_jis or gb18030.`,
        )
      }
      const peeked = await peek(source, onRead)
      if (isBinary(peeked.head) || getBOMEncoding(peeked.head)) return yield* peeked.chunks()
      const decoder = new TextDecoder(encoding, { fatal: true })
      const asUtf8 = (bytes?: Uint8Array): Uint8Array => {
        try {
          return new TextEncoder().encode(decoder.decode(bytes, { stream: bytes !== undefined }))
        } catch {
          throw new InputError(`${source.name} is not valid ${decoder.encoding} text. Name another encoding.`)
        }
      }
      for await (const chunk of peeked.chunks()) yield asUtf8(chunk)
      yield asUtf8()
    },
  }
}
