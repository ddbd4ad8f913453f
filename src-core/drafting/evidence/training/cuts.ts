import { shuffler, sort } from 'd3-array'
import { descendantsOf, keeping, type GoldList } from './gold-list'

/** Cuts random lists, of the shapes that users bring, out of a large hierarchy. */
export class ListCutter {
  private readonly below: number[][]

  constructor(
    private readonly whole: GoldList,
    private readonly random: () => number,
  ) {
    this.below = descendantsOf(whole)
  }

  /** A term and up to about `most` of those below it: all of them, the upper levels, or a sample. */
  branch(most: number, withRoot = true): GoldList {
    const [top] = this.subjects(1, 12 + (most / 4) * this.random() ** 2)
    if (top === undefined) return keeping(this.whole, [])
    const { length } = this.below[top]
    const count = Math.min(most * (0.3 + 0.7 * this.random()), this.random() < 0.2 ? 0.6 * length : length)
    return keeping(this.whole, [...(withRoot ? [top] : []), ...this.sample(top, count, 2 * this.random())])
  }

  /** Keywords from a few subjects, which are themselves on the list with the chance `named`. */
  openList(named: number): GoldList {
    const [each, breadth] = [8 + 30 * this.random(), 0.6 * this.random() ** 2]
    const kept = this.subjects(2 + 8 * this.random(), 8).flatMap((top) => [
      ...(this.random() < named ? [top] : []),
      ...this.sample(top, each * (0.5 + this.random()), breadth),
    ])
    return keeping(this.whole, kept)
  }

  /** Things of a few kinds, hardly any of them above another: a shop's goods, say. */
  flatList(): GoldList {
    const kept = this.subjects(1 + 9 * this.random(), 8).flatMap((top) =>
      this.sample(top, 6 + 20 * this.random(), -2),
    )
    return keeping(this.whole, kept)
  }

  /** A sample of the whole hierarchy. */
  longList(count: number): GoldList {
    return keeping(this.whole, this.draw([...this.below.keys()], count, 0.7))
  }

  /** Terms with at least so many below them, none of them above another. */
  private subjects(count: number, leastBelow: number): number[] {
    const { below } = this
    const chosen: number[] = []
    for (const term of shuffler(this.random)([...below.keys()])) {
      if (chosen.length >= Math.floor(count) || below[term].length < leastBelow) continue
      if (!chosen.some((other) => below[other].includes(term) || below[term].includes(other)))
        chosen.push(term)
    }
    return chosen
  }

  private sample(top: number, count: number, breadth: number): number[] {
    return this.draw(this.below[top], count, breadth)
  }

  /** Draws without replacement. The higher `breadth`, the more it favours terms with many below them. */
  private draw(terms: number[], count: number, breadth: number): number[] {
    const key = (term: number): number => -Math.log(this.random()) / (1 + this.below[term].length) ** breadth
    return sort(terms, key).slice(0, count)
  }
}
