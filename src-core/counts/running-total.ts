import { mergeCounts, type Counts } from './counts'
import type { TallyName } from './tallies'

/** Merging many parts at once is faster than one at a time, and holding them all would take too much memory. */
const heldParts = 12

/** A sum of counts that remembers which sources went into which part, so that some can be taken out again. */
export class RunningTotal<Source> {
  private parts: { sources: Source[]; counts: Counts }[] = []

  constructor(private readonly tally?: TallyName) {}

  async add(source: Source, counts: Counts): Promise<void> {
    this.parts.push({ sources: [source], counts })
    if (this.parts.length < heldParts) return
    const parts = this.parts.splice(0)
    const merged = await this.merge(parts)
    this.parts.push({ sources: parts.flatMap((part) => part.sources), counts: merged })
  }

  /** Gives the sources that went out: those asked for, and those that were already merged with them. */
  remove(isUnwanted: (source: Source) => boolean): Source[] {
    const removed = this.parts.filter((part) => part.sources.some(isUnwanted))
    this.parts = this.parts.filter((part) => !removed.includes(part))
    return removed.flatMap((part) => part.sources)
  }

  get isEmpty(): boolean {
    return this.parts.length === 0
  }

  sum(): Promise<Counts> {
    return this.merge(this.parts)
  }

  private merge(parts: { counts: Counts }[]): Promise<Counts> {
    return mergeCounts(
      parts.map((part) => part.counts),
      this.tally,
    )
  }
}
