import type { FileRef } from '../io/file'

/** What the host does for sentence encoders. Each is one of the hub's, by name, or a folder. */
export interface EncoderHost {
  /** Whether its files have been downloaded. */
  has(name: string): boolean
  /** The only call that makes a request. */
  download(name: string, onShare: (share: number) => void): Promise<void>
  /** Throws an `InputError` if a file is missing or damaged. */
  open(source: string | FileRef): Promise<EncoderFolder>
  /** Loads an ONNX model with one output. */
  load(model: Uint8Array): Promise<(inputs: Record<string, Tensor>) => Promise<Float32Array>>
}

export interface EncoderFolder {
  /** Stands for the content of its files. */
  fingerprint: string
  /** Whole files, or ranges of them given by their starts and their common length, end to end. */
  read(name: string, ranges?: { starts: number[]; length: number }): Uint8Array
}

export interface Tensor {
  values: Float32Array | BigInt64Array
  shape: number[]
}
