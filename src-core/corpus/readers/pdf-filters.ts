import { Unzlib } from 'fflate'
import { InputError } from '../../input-error'

/** Takes a stream a piece at a time. */
export type Sink = (bytes: Uint8Array) => void
type Filter = (sink: Sink) => Sink

/** Deflate packs at most 1,032 to 1, so a slice never gives more than some 17 MB. */
const sliceSize = 1 << 14

/** It lets go of what is not deflated. */
const flate: Filter = (sink) => {
  const stream = new Unzlib((bytes) => sink(bytes))
  let isDeflated = true
  return (bytes) => {
    try {
      for (let at = 0; isDeflated && at < bytes.length; at += sliceSize)
        stream.push(bytes.subarray(at, at + sliceSize))
    } catch (error) {
      if (error instanceof InputError) throw error
      isDeflated = false
    }
  }
}

/** A filter from a decoder that takes one byte and gives any number. */
function bytewise(decoder: (give: (byte: number) => void) => (byte: number) => void): Filter {
  return (sink) => {
    const slice = new Uint8Array(sliceSize)
    let length = 0
    const flush = (): void => {
      sink(slice.slice(0, length))
      length = 0
    }
    const take = decoder((byte) => {
      slice[length++] = byte
      if (length === sliceSize) flush()
    })
    return (bytes) => {
      for (const byte of bytes) take(byte)
      flush()
    }
  }
}

const [firstDigit, lastDigit, fourZeros] = Buffer.from('!uz')

const ascii85 = bytewise((give) => {
  let group = 0
  let digits = 0
  return (byte) => {
    if (byte === fourZeros) digits = 5
    else if (byte >= firstDigit && byte <= lastDigit)
      [group, digits] = [group * 85 + byte - firstDigit, digits + 1]
    if (digits < 5) return
    for (let shift = 24; shift >= 0; shift -= 8) give(group >>> shift)
    group = digits = 0
  }
})

const asciiHex = bytewise((give) => {
  let high = -1
  return (byte) => {
    const digit = parseInt(String.fromCharCode(byte), 16)
    if (Number.isNaN(digit)) return
    if (high >= 0) give(high * 16 + digit)
    high = high < 0 ? digit : -1
  }
})

const runLength = bytewise((give) => {
  let literals = 0
  let repeats = 0
  return (byte) => {
    if (literals > 0) {
      give(byte)
      literals--
    } else if (repeats > 0) for (; repeats > 0; repeats--) give(byte)
    else if (byte < 128) literals = byte + 1
    else if (byte > 128) repeats = 257 - byte
  }
})

const clearTable = 256
const firstFreeCode = 258
const codeCount = 4096

const lzw = bytewise((give) => {
  let table: number[][] = []
  let previous: number[] | undefined
  let bits = 0
  let bitCount = 0
  return (byte) => {
    bits = (bits << 8) | byte
    bitCount += 8
    const codeWidth = Math.min(12, 32 - Math.clz32(firstFreeCode + table.length + 1))
    if (bitCount < codeWidth) return
    const code = (bits >>> (bitCount -= codeWidth)) & ((1 << codeWidth) - 1)
    if (code === clearTable) [table, previous] = [[], undefined]
    if (code >= clearTable && code < firstFreeCode) return
    const entry =
      code < clearTable ? [code] : (table[code - firstFreeCode] ?? previous?.concat(previous[0]) ?? [])
    if (previous && firstFreeCode + table.length < codeCount) table.push(previous.concat(entry[0]))
    entry.forEach((each) => give(each))
    previous = entry
  }
})

/** The filters with which a PDF may pack text, by their names and abbreviations. */
export const filters: Record<string, Filter> = {
  FlateDecode: flate,
  Fl: flate,
  ASCII85Decode: ascii85,
  A85: ascii85,
  ASCIIHexDecode: asciiHex,
  AHx: asciiHex,
  RunLengthDecode: runLength,
  RL: runLength,
  LZWDecode: lzw,
  LZW: lzw,
}
