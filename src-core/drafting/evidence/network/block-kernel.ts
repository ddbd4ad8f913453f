import { wasm } from './compiled.js'

/**
 * The inner loop of a matrix product, in WebAssembly SIMD, which is several times faster than JavaScript
 * and needs no warming up.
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

export interface Kernel {
  block: BlockKernel
  memory: ArrayBuffer
}

export const blockRows = 4
export const blockColumns = 8

// The core layer is compiled without the DOM's types, which is where TypeScript keeps these.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object
  Instance: new (module: object) => {
    exports: Omit<Kernel, 'memory'> & { memory: { buffer: ArrayBuffer; grow(pages: number): number } }
  }
}

let compiled: object | undefined

/** A kernel with a memory of its own. */
export function createKernel(bytes: number): Kernel {
  const { memory, ...functions } = new WebAssembly.Instance(
    (compiled ??= new WebAssembly.Module(Buffer.from(wasm, 'base64'))),
  ).exports
  memory.grow(Math.ceil(bytes / 65536))
  return { ...functions, memory: memory.buffer }
}
