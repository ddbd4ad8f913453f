import type { Graph } from './graph'
import { addAround, addDependencies, ShortestPaths } from './shortest-paths'

/** The rounds take 20 bytes for each pair of nodes. */
export const shrinkingLimit = 3000

/** A node on no path keeps this much at most, from rounding. The highest true score is at least 1 / size. */
const residue = 1e-7

/** What one round of Brandes's algorithm found. Nodes that are gone stay in `order`, with no paths. */
interface Round {
  order: Uint16Array
  levelStarts: Int32Array
  hops: Uint16Array
  paths: Float64Array
  onward: Float64Array
}

/**
 * Betweenness by hops in a graph that loses one node after another. In a dense graph a removal seldom changes
 * a distance: it only takes the paths through that node from the counts. So each source's round is kept and
 * corrected, and searched again only if one of its distances grew.
 */
export class ShrinkingBetweenness {
  readonly scores: Float64Array
  private readonly graph: Graph
  private readonly search: ShortestPaths
  private readonly rounds: Round[] = []
  private readonly changed: Int32Array
  private readonly changes: Float64Array
  private readonly arriving: Float64Array

  constructor(graph: Graph) {
    const { size } = graph
    this.graph = { ...graph, starts: graph.starts.slice(), neighbours: graph.neighbours.slice() }
    this.search = new ShortestPaths(this.graph)
    this.scores = new Float64Array(size)
    this.changed = new Int32Array(size)
    this.changes = new Float64Array(size)
    this.arriving = new Float64Array(size)
    for (let source = 0; source < size; source++) {
      const [order, hops] = [new Uint16Array(size), new Uint16Array(size)]
      this.rounds.push({
        order,
        levelStarts: new Int32Array(),
        hops,
        paths: new Float64Array(size),
        onward: new Float64Array(size),
      })
      this.searchFrom(source)
    }
    this.addUp(Uint16Array.from(this.rounds.keys()))
  }

  remove(node: number): void {
    const { order, levelStarts, paths } = this.rounds[node]
    const others = order.subarray(1, levelStarts.at(-1)).filter((other) => paths[other] > 0)
    const stale = others.filter((source) => !this.correct(source, node))
    this.dropEdges(node)
    for (const source of stale) this.searchFrom(source)
    this.scores[node] = 0
    this.addUp(others)
  }

  private searchFrom(source: number): void {
    const { order, levelStarts, paths, onward } = this.search
    const round = this.rounds[source]
    const levels = this.search.search(source)
    round.levelStarts = levelStarts.slice(0, levels + 1)
    round.paths.set(paths)
    round.onward.set(onward)
    for (let level = 0; level < levels; level++) {
      for (let at = levelStarts[level]; at < levelStarts[level + 1]; at++) {
        round.hops[(round.order[at] = order[at])] = level
      }
    }
  }

  /** Takes the paths through `gone` out of the source's round. Answers false if a target is left with none. */
  private correct(source: number, gone: number): boolean {
    const { graph, changed, changes, arriving } = this
    const { order, levelStarts, hops, paths, onward } = this.rounds[source]
    const { hops: hopsBeyond, paths: pathsBeyond } = this.rounds[gone]
    const hopsThere = hops[gone]
    const pathsThere = paths[gone]
    const lostCredit = +(gone > source) / pathsThere + onward[gone]
    paths[gone] = onward[gone] = 0
    arriving.fill(0)

    // From the last level back, each node's change of credit goes to the nodes before it.
    for (let level = levelStarts.length - 2, count = 0; level > 0; level--) {
      const isTouched = level > hopsThere || count > 0
      count = 0
      for (let at = levelStarts[level], end = isTouched ? levelStarts[level + 1] : 0; at < end; at++) {
        const node = order[at]
        const before = paths[node]
        if (before === 0) continue
        let change = arriving[node]
        onward[node] += change
        if (hopsThere + hopsBeyond[node] === level) {
          const after = (paths[node] = before - pathsThere * pathsBeyond[node])
          // Counts beyond 2⁵³ are rounded, and may leave a remainder where none is.
          if (after <= before * 1e-4) return false
          change += +(node > source) * (1 / after - 1 / before)
        }
        changed[count] = node
        changes[count] = change
        count += +(change !== 0)
      }
      if (level === 1) break
      if (level === hopsThere) {
        changed[count] = gone
        changes[count++] = -lostCredit
      }
      for (let at = 0; at < count; at++) addAround(graph, changed[at], changes[at], arriving)
    }
    return true
  }

  private dropEdges(gone: number): void {
    const { size, starts, neighbours } = this.graph
    let end = 0
    for (let node = 0, edge = 0; node < size; node++) {
      const last = starts[node + 1]
      if (node === gone) edge = last
      for (; edge < last; edge++) if (neighbours[edge] !== gone) neighbours[end++] = neighbours[edge]
      starts[node + 1] = end
    }
  }

  /** Afresh for whole components, so that no rounding is left from the far higher scores of earlier steps. */
  private addUp(nodes: Uint16Array): void {
    const { scores } = this
    for (const node of nodes) scores[node] = 0
    for (const source of nodes) addDependencies(this.rounds[source], scores)
    for (const node of nodes) if (scores[node] < residue) scores[node] = 0
  }
}
