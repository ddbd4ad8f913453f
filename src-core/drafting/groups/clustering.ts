import { randomLcg } from 'd3-random'
import { addTo, dot, normalise } from '../../meaning/vectors'
import { nearestNeighbours, neighbourCount } from './neighbours'
import { highest, meanOf } from './vector-sums'

export type Edge = [from: number, to: number, weight: number]

export interface ClusterRequest {
  /** Unit vectors, centred on their mean. A thousand at most. */
  vectors: Float32Array[]
  /** What else ties them together, with 1 for as much as the nearest possible neighbour. */
  ties: Edge[]
  fewest: number
  most: number
  /** What counts for a cluster, given its vectors' places, beside the graph. It is weighted by the cluster's share. */
  meritOf: (places: number[]) => number
}

/** A top level is of little use if one group holds more than this. */
const largestShare = 0.35
/** The modularity that one more cluster must add. Without it, a list with little structure is cut too fine. */
const clusterCost = 0.006

/**
 * Spectral clustering (Ng, Jordan and Weiss, 2002) of the graph of nearest neighbours. Of the numbers of clusters
 * allowed, it takes the one with the highest modularity. Gives each vector's cluster.
 */
export function cluster({ vectors, ties, fewest, most, meritOf }: ClusterRequest): number[] {
  const edges = [...neighbourEdges(vectors), ...ties]
  const degrees = new Float32Array(vectors.length).fill(1e-6)
  for (const [from, to, weight] of edges) {
    degrees[from] += weight
    degrees[to] += weight
  }
  const axes = leadingEigenvectors(edges, degrees, Math.min(vectors.length, most + 2))
  let best = { clusters: vectors.map(() => 0), merit: -Infinity }
  for (let count = fewest; count <= Math.min(most, vectors.length); count++) {
    const used = axes.slice(0, count)
    const points = vectors.map((_, row) => normalise(Float32Array.from(used, (axis) => axis[row])))
    for (let start = 0; start < 3; start++) {
      const clusters = kMeans(points, count, Math.floor((start * points.length) / 3))
      const sizes = new Float32Array(count)
      for (const each of clusters) sizes[each] += 1 / clusters.length
      const excess = Math.max(0, Math.max(...sizes) - Math.max(largestShare, 1.5 / most))
      let merit = modularity(edges, degrees, clusters, count) - excess / 2 - count * clusterCost
      sizes.forEach(
        (size, each) => (merit += size * meritOf(clusters.flatMap((own, at) => (own === each ? at : [])))),
      )
      if (merit > best.merit) best = { clusters, merit }
    }
  }
  return best.clusters
}

function neighbourEdges(vectors: Float32Array[]): Edge[] {
  const { rows, cosines } = nearestNeighbours(vectors)
  // In a short list, the tenth neighbour is of another subject.
  const reach = Math.max(3, Math.round(vectors.length / 12))
  const edges: Edge[] = []
  rows.forEach((other, at) => {
    if (other >= 0 && at % neighbourCount < reach)
      edges.push([Math.floor(at / neighbourCount), other, cosines[at]])
  })
  return edges
}

/** Of the normalised adjacency matrix, by orthogonal iteration. */
function leadingEigenvectors(edges: Edge[], degrees: Float32Array, count: number): Float32Array[] {
  const random = randomLcg(1)
  const scaled = Float32Array.from(
    edges,
    ([from, to, weight]) => weight / Math.sqrt(degrees[from] * degrees[to]),
  )
  const [froms, tos] = [0, 1].map((end) => Int32Array.from(edges, (edge) => edge[end]))
  const step = (axis: Float32Array): Float32Array => {
    // Keeping a part of the vector makes the negative eigenvalues the smallest.
    const next = addTo(new Float32Array(axis.length), axis, 0.5)
    for (let at = 0; at < scaled.length; at++) {
      next[froms[at]] += scaled[at] * axis[tos[at]]
      next[tos[at]] += scaled[at] * axis[froms[at]]
    }
    return next
  }
  const axes: Float32Array[] = Array.from({ length: count }, () => degrees.map(() => random() - 0.5))
  for (let round = 0; round < 15; round++) {
    axes.forEach((start, rank) => {
      let axis = start
      for (let times = 0; times < 6; times++) axis = step(axis)
      for (const earlier of axes.slice(0, rank)) addTo(axis, earlier, -dot(axis, earlier))
      axes[rank] = normalise(axis)
    })
  }
  return axes
}

/** Starts from points as far apart as can be, beginning with `first`. */
function kMeans(points: Float32Array[], count: number, first: number): number[] {
  let centres = [points[first]]
  const remoteness = points.map(() => Infinity)
  while (centres.length < count) {
    points.forEach((point, at) => (remoteness[at] = Math.min(remoteness[at], -dot(point, centres.at(-1)!))))
    centres.push(points[highest(remoteness, 1)[0]])
  }
  let clusters: number[] = []
  for (let round = 0; round < 10; round++) {
    const next = points.map((point) => {
      const cosines = centres.map((centre) => dot(point, centre))
      return highest(cosines, 1)[0]
    })
    if (next.every((each, at) => each === clusters[at])) break
    clusters = next
    centres = centres.map((centre, each) => {
      const members = points.filter((_, at) => next[at] === each)
      return members.length > 0 ? normalise(meanOf(members)) : centre
    })
  }
  return clusters
}

/** The share of the edges' weight that lies within clusters, less the share expected by chance (Newman, 2006). */
function modularity(edges: Edge[], degrees: Float32Array, clusters: number[], count: number): number {
  const volumes = new Float64Array(count)
  degrees.forEach((degree, row) => (volumes[clusters[row]] += degree))
  const total = volumes.reduce((sum, volume) => sum + volume)
  let within = 0
  for (const [from, to, weight] of edges) if (clusters[from] === clusters[to]) within += 2 * weight
  return within / total - volumes.reduce((sum, volume) => sum + (volume / total) ** 2, 0)
}
