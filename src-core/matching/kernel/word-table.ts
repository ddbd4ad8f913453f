import { wasm } from './compiled.js'

/** The exports of word-table.as, which explains them. */
interface Kernel {
  memory: { buffer: ArrayBuffer; grow(pages: number): void }
  tableEnd(): number
  layOut(size: number): void
  cut(length: number): number
  resolve(piece: number, token: number): number
  find(start: number, length: number): number
  add(start: number, length: number, spelling: number, stem: number): void
}

// TypeScript has WebAssembly's types only among the DOM's, which the core does without.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object
  Instance: new (module: object) => { exports: Kernel }
}

export const noRoom = -2

const pageSize = 1 << 16
/** The kernel reads and writes up to this far past the text and the pieces. */
const slack = 192
let module: object | undefined

/** The kernel that cuts text into pieces and knows the words that it has been told, with views of its memory. */
export class WordTable {
  readonly kernel: Kernel
  bytes = Buffer.alloc(0)
  /** Where each piece begins. */
  starts = new Int32Array(0)
  offsets = new Int32Array(0)
  spellings = new Int32Array(0)
  stems = new Int32Array(0)
  room = 0

  constructor() {
    module ??= new WebAssembly.Module(Buffer.from(wasm, 'base64'))
    this.kernel = new WebAssembly.Instance(module).exports
    this.makeRoom(1 << 16)
  }

  /** For a text of this many bytes. The views are replaced, and their content is lost. */
  makeRoom(byteCount: number): void {
    const { kernel } = this
    const size = Math.ceil((byteCount + slack) / pageSize) * pageSize
    const text = kernel.tableEnd()
    kernel.memory.grow(Math.ceil((text + size * 22 - kernel.memory.buffer.byteLength) / pageSize))
    kernel.layOut(size)
    const numbers = (array: number): Int32Array<ArrayBuffer> =>
      new Int32Array(kernel.memory.buffer, text + size * (2 + array * 4), size)
    this.bytes = Buffer.from(kernel.memory.buffer, text, size)
    this.starts = numbers(0)
    this.offsets = numbers(2)
    this.spellings = numbers(3)
    this.stems = numbers(4)
    this.room = size - slack
  }
}
