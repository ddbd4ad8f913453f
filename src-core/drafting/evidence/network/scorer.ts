import { blockColumns, blockRows } from './block-kernel'
import { Matrices, Network, outputWidth, roomFor, type Layer } from './network'

/** Scores rows of signals, one byte each: `outputWidth` numbers a row, valid until the next call. */
export type Scorer = (signals: Uint8Array, rows: number) => Float32Array

/** So that the sum over 512 signals of 255 still fits 32 bits. */
const largestWeight = 16000

/** The mean of several networks. Their first layers are most of the work, and are done in whole numbers. */
export function ensembleScorer(members: Layer[][], capacity: number): Scorer {
  const matrices = new Matrices(roomFor(members.flat(), capacity))
  const { memory, wholeBlock } = matrices.kernel
  const [[{ inputs: width }]] = members
  const steps = Math.ceil(width / 2)
  const inputs = new Int16Array(memory, matrices.allocate(capacity + 1, steps).byteOffset, capacity * width)
  const networks = members.map(([first, ...rest]) => ({
    blocks: wholeBlocks(first, matrices),
    rest: new Network(rest, capacity, matrices),
  }))
  const mean = new Float32Array(capacity * outputWidth)
  const share = 1 / networks.length
  return (signals, rows) => {
    inputs.set(signals.subarray(0, rows * width))
    mean.fill(0, 0, rows * outputWidth)
    for (const { blocks, rest } of networks) {
      const rowBytes = 4 * blockColumns * blocks.length
      const [from, to] = [inputs.byteOffset, rest.activations[0].byteOffset]
      for (let block = 0; block < blocks.length; block++) {
        for (let row = 0; row < rows; row += blockRows) {
          const target = to + row * rowBytes + 4 * blockColumns * block
          wholeBlock(from + 2 * row * width, 2 * width, blocks[block], target, rowBytes, steps)
        }
      }
      const scores = rest.forward(rows)
      for (let at = 0; at < rows * outputWidth; at++) mean[at] += share * scores[at]
    }
    return mean
  }
}

/** Lays a layer out for the kernel, and gives the address of each block of its columns. */
function wholeBlocks({ inputs, outputs, weights }: Layer, matrices: Matrices): number[] {
  const steps = Math.ceil(inputs / 2)
  return Array.from({ length: outputs / blockColumns }, (_, block) => {
    const floats = matrices.allocate(steps + 2, blockColumns)
    const wholes = new Int16Array(floats.buffer, floats.byteOffset, 2 * steps * blockColumns)
    for (let column = 0; column < blockColumns; column++) {
      const unit = block * blockColumns + column
      let largest = 1e-12
      for (let input = 0; input < inputs; input++)
        largest = Math.max(largest, Math.abs(weights[input * outputs + unit]))
      const scale = largest / largestWeight
      for (let input = 0; input < inputs; input++) {
        const at = 2 * ((input >> 1) * blockColumns + column) + (input & 1)
        wholes[at] = Math.round(weights[input * outputs + unit] / scale)
      }
      floats[steps * blockColumns + column] = scale
      floats[(steps + 1) * blockColumns + column] = weights[inputs * outputs + unit]
    }
    return floats.byteOffset
  })
}
