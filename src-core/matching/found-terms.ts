/** The distinct terms of one document, in the order in which they were found. */
export class FoundTerms {
  readonly terms: Int32Array
  count = 0
  private readonly isFound: Uint8Array

  constructor(termCount: number) {
    this.terms = new Int32Array(termCount)
    this.isFound = new Uint8Array(termCount)
  }

  add(term: number): void {
    if (this.isFound[term] === 1) return
    this.isFound[term] = 1
    this.terms[this.count++] = term
  }

  clear(): void {
    while (this.count > 0) this.isFound[this.terms[--this.count]] = 0
  }
}
