import { codeCount } from '../../../counts/passages/word-codes'

/** In how many rounds each code was met. The count and the last round share two bytes, so that all fit the cache. */
export class CodeCounts {
  readonly codes = new Uint16Array(codeCount + 1)
  length = 0
  private readonly cells = new Uint16Array(codeCount)

  countOf(code: number): number {
    return this.cells[code] & 0xff
  }

  /** Rounds run from 1 to 255. It has no branch, which would be mispredicted at every other word. */
  addAll(content: Uint16Array, from: number, to: number, round: number): void {
    const { cells, codes } = this
    let { length } = this
    for (let at = from; at < to; at++) {
      const code = content[at]
      const cell = cells[code]
      codes[length] = code
      length += (cell - 1) >>> 31
      cells[code] = (round << 8) | ((cell & 0xff) + (-((cell >> 8) ^ round) >>> 31))
    }
    this.length = length
  }

  clear(): void {
    while (this.length > 0) this.cells[this.codes[--this.length]] = 0
  }
}
