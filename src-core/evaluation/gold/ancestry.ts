/** Each node's parents. */
export type Parents = number[][]

/** Walks up a hierarchy from one node after another, in the same memory. */
export class Ancestry {
  private readonly hops: Int32Array
  private reached: number[] = []

  constructor(readonly parents: Parents) {
    this.hops = new Int32Array(parents.length).fill(-1)
  }

  /** The node's ancestors, nearest first. The walk goes no further up from one for which `stopsAt` holds. */
  of(node: number, stopsAt?: (ancestor: number) => boolean): number[] {
    const { hops, parents } = this
    for (const earlier of this.reached) hops[earlier] = -1
    const reached = (this.reached = [node])
    hops[node] = 0
    for (const member of reached) {
      if (member !== node && stopsAt?.(member)) continue
      for (const parent of parents[member]) {
        if (hops[parent] >= 0) continue
        hops[parent] = hops[member] + 1
        reached.push(parent)
      }
    }
    return reached.slice(1)
  }

  /** The fewest links from the node of the last walk up to `ancestor`; -1 if it is none. */
  hopsTo(ancestor: number): number {
    return this.hops[ancestor]
  }
}
