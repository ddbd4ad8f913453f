import { fnvStep } from '../io/hash'

const newline = 10
const space = 32
const underscore = 95

/** Finds the line of an ASCII file that starts with a given word, in which "_" stands for a space. */
export class LineIndex {
  /** A hash table of where the lines start, plus 1. */
  private readonly slots: Int32Array

  constructor(private readonly bytes: Uint8Array) {
    // A line of WordNet's indexes has some 40 bytes, so this leaves half the slots or more free.
    const slots = (this.slots = new Int32Array(2 ** Math.ceil(Math.log2(bytes.length / 20 + 2))))
    for (let start = 0; start < bytes.length;) {
      let hash = 0
      let at = start
      for (; bytes[at] > space; at++) hash = fnvStep(hash, bytes[at])
      let slot = this.slotOf(hash)
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1)
      // The licence at the head of each file is indented.
      if (at > start) slots[slot] = start + 1
      while (at < bytes.length && bytes[at] !== newline) at++
      start = at + 1
    }
  }

  /** Where the line starts, or -1. */
  find(word: string): number {
    const { bytes, slots } = this
    let hash = 0
    for (let at = 0; at < word.length; at++) hash = fnvStep(hash, codeAt(word, at))
    for (let slot = this.slotOf(hash); slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const start = slots[slot] - 1
      let at = 0
      while (at < word.length && bytes[start + at] === codeAt(word, at)) at++
      if (at === word.length && bytes[start + at] === space) return start
    }
    return -1
  }

  private slotOf(hash: number): number {
    return (hash ^ (hash >> 15)) & (this.slots.length - 1)
  }
}

function codeAt(word: string, at: number): number {
  const code = word.charCodeAt(at)
  return code === space ? underscore : code
}
