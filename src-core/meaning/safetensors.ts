import { InputError } from '../input-error'
import type { EncoderFolder } from '../runtime/encoder-host'

interface Entry {
  dtype: string
  shape: number[]
  data_offsets: [number, number]
}

const fileName = 'model.safetensors'
const longestHeader = 10_000_000

/** The tensors of a model, read as they are needed: most of the file is words that a list never uses. */
export class Weights {
  private readonly entries = new Map<string, Entry>()
  private readonly dataStart: number

  constructor(private readonly folder: EncoderFolder) {
    const length = Number(new DataView(this.bytesAt([0], 8).buffer).getBigUint64(0, true))
    if (length > longestHeader) throw new InputError(`${fileName} is not in the safetensors format.`)
    this.dataStart = 8 + length
    const header = JSON.parse(new TextDecoder().decode(this.bytesAt([8], length))) as Record<string, Entry>
    for (const [name, entry] of Object.entries(header))
      this.entries.set(name.replace(/^(bert|mpnet)\./, ''), entry)
  }

  shapeOf(name: string): number[] {
    return this.entry(name).shape
  }

  bytesOf(name: string): Uint8Array {
    const [start, end] = this.entry(name).data_offsets
    return this.bytesAt([this.dataStart + start], end - start)
  }

  /** Rows of a matrix, end to end. */
  rowsOf(name: string, rows: number[]): Float32Array {
    const { shape, data_offsets } = this.entry(name)
    if (rows.some((row) => row >= shape[0])) throw new InputError(`The tokenizer does not fit ${fileName}.`)
    const length = 4 * shape[1]
    const starts = rows.map((row) => this.dataStart + data_offsets[0] + row * length)
    return new Float32Array(this.bytesAt(starts, length).buffer)
  }

  private entry(name: string): Entry {
    const entry = this.entries.get(name)
    if (!entry) throw new InputError(`${fileName} lacks the tensor ${name}.`)
    if (entry.dtype !== 'F32') throw new InputError(`${fileName} holds ${entry.dtype} weights, not F32.`)
    return entry
  }

  private bytesAt(starts: number[], length: number): Uint8Array {
    return this.folder.read(fileName, { starts, length })
  }
}
