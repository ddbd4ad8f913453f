/**
 * The inner loop of a matrix product, in WebAssembly SIMD, which is several times faster than JavaScript
 * and needs no warming up. It is short enough to assemble here, so the build needs no second compiler.
 *
 * It sets a block of C to max(floor, start + A·B). Addresses and strides are in bytes; B and C have the
 * same row stride, and `start` is one row, added to each of the block's.
 */
export type BlockKernel = (
  a: number,
  aRowStride: number,
  aStepStride: number,
  b: number,
  c: number,
  rowStride: number,
  steps: number,
  start: number,
  floor: number,
) => void

export const blockRows = 4
export const blockColumns = 8

// The core layer is compiled without the DOM's types, which is where TypeScript keeps these.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object
  Instance: new (module: object) => {
    exports: { block: BlockKernel; memory: { buffer: ArrayBuffer; grow(pages: number): number } }
  }
}

let compiled: object | undefined

/** A kernel with a memory of its own. */
export function createKernel(bytes: number): { block: BlockKernel; memory: ArrayBuffer } {
  const { block, memory } = new WebAssembly.Instance((compiled ??= new WebAssembly.Module(assemble())))
    .exports
  memory.grow(Math.ceil(bytes / 65536))
  return { block, memory: memory.buffer }
}

type Code = number[]
const type = { i32: 0x7f, f32: 0x7d, v128: 0x7b, function: 0x60 }
const get = (local: number): Code => [0x20, local]
const set = (local: number): Code => [0x21, local]
const constant = (value: number): Code => [0x41, value & 0x7f]
const advance = (local: number, by: Code): Code => [...get(local), ...by, 0x6a, ...set(local)]
const loadVector = (address: number, offset: number): Code => [...get(address), 0xfd, 0x00, 2, offset]
const storeVector = (offset: number): Code => [0xfd, 0x0b, 2, offset]
const loadSplat = [0xfd, 0x09, 2, 0]
const splat = [0xfd, 0x13]
const add = [0xfd, 0xe4, 0x01]
const multiply = [0xfd, 0xe6, 0x01]
const maximum = [0xfd, 0xeb, 0x01]
const repeatWhile = (local: number, body: Code): Code => [0x03, 0x40, ...body, ...get(local), 0x0d, 0, 0x0b]

function kernelBody(): Code {
  const [a, aRowStride, aStepStride, b, c, rowStride, steps, start, floor] = [0, 1, 2, 3, 4, 5, 6, 7, 8]
  const [aRow, aValue, bHalves, sums] = [9, 10, 11, 13]
  const eachRow = (code: (row: number) => Code): Code => [0, 1, 2, 3].flatMap(code)
  const eachHalf = (code: (half: number) => Code): Code => [0, 1].flatMap(code)
  const sum = (row: number, half: number): number => sums + 2 * row + half
  const step = [
    eachHalf((half) => [...loadVector(b, 16 * half), ...set(bHalves + half)]),
    [...get(a), ...set(aRow)],
    eachRow((row) => [
      ...[...get(aRow), ...loadSplat, ...set(aValue), ...advance(aRow, get(aRowStride))],
      ...eachHalf((half) =>
        [get(sum(row, half)), get(aValue), get(bHalves + half), multiply, add, set(sum(row, half))].flat(),
      ),
    ]),
    advance(a, get(aStepStride)),
    advance(b, get(rowStride)),
    advance(steps, constant(-1)),
  ]
  return [
    [2, 1, type.i32, 11, type.v128],
    eachRow((row) => eachHalf((half) => [...loadVector(start, 16 * half), ...set(sum(row, half))])),
    repeatWhile(steps, step.flat()),
    eachRow((row) => [
      ...eachHalf((half) =>
        [get(c), get(sum(row, half)), get(floor), splat, maximum, storeVector(16 * half)].flat(),
      ),
      ...advance(c, get(rowStride)),
    ]),
    [0x0b],
  ].flat()
}

function assemble(): Uint8Array {
  const sized = (code: Code): Code => [(code.length & 0x7f) | 0x80, code.length >> 7, ...code]
  const name = (text: string): Code => sized([...text].map((letter) => letter.charCodeAt(0)))
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]
  const types = [1, ...sized([1, type.function, 9, ...Array<number>(8).fill(type.i32), type.f32, 0])]
  const functions = [3, ...sized([1, 0])]
  const memories = [5, ...sized([1, 0, 0])]
  const exports = [7, ...sized([2, ...name('block'), 0, 0, ...name('memory'), 2, 0])]
  const code = [10, ...sized([1, ...sized(kernelBody())])]
  return Uint8Array.from([header, types, functions, memories, exports, code].flat())
}
