import { betweennessInBlocks, type Spread } from '../../graph/betweenness-blocks'
import { farness } from '../../graph/closeness'
import { componentsOf, edgesAbove, type Component, type Graph } from '../../graph/graph'
import { ShrinkingBetweenness, shrinkingLimit } from '../../graph/shrinking-betweenness'
import { strength } from '../../graph/strength'
import type { DraftSettings } from '../settings'
import type { Similarities } from './similarities'

export type Variant = Pick<DraftSettings, 'centrality' | 'weighted' | 'rerank' | 'tauS'>

interface Measure {
  /** The part that depends on the node's own component alone. */
  within(component: Graph): Float64Array | Promise<Float64Array>
  /** Turns that into the centrality in a graph of `size` nodes. */
  scaled(score: number, size: number): number
}

function measureOf({ centrality, weighted }: Variant, spread?: Spread): Measure {
  if (centrality === 'betweenness') {
    return {
      within: (graph) => betweennessInBlocks({ graph, weighted }, spread),
      scaled: (score) => score,
    }
  }
  // Equation 2 of Henschel et al., 1 / Σ(1 − similarity), with 0 as the similarity where there is no edge.
  if (weighted) return { within: strength, scaled: (sum, size) => 1 / Math.max(size - 1 - sum, 1e-12) }
  // Wasserman and Faust scale closeness by the share of the graph reached, so that small components do not win.
  return {
    within: (graph) => farness(graph).map((hops) => (hops === 0 ? 0 : (graph.size - 1) ** 2 / hops)),
    scaled: (score, size) => score / Math.max(size - 1, 1),
  }
}

/** The terms that occur, most general first. With reranking, each is the most general of those that remain. */
export async function generalFirst(
  terms: Similarities,
  variant: Variant,
  { spread, onProgress }: { spread?: Spread; onProgress?: (share: number) => void } = {},
): Promise<number[]> {
  const { labels, documentCounts } = terms
  const occurs = (term: number): boolean => documentCounts[term] > 0
  const remaining = [...labels.keys()].filter(occurs)
  const byFrequency = (a: number, b: number): number =>
    documentCounts[b] - documentCounts[a] || byCodePoint(labels[a], labels[b])
  if (variant.centrality === 'frequency') return remaining.sort(byFrequency)

  const measure = measureOf(variant, spread)
  const scores = new Float64Array(labels.length)
  const shrinks = variant.rerank && variant.centrality === 'betweenness' && !variant.weighted
  /** For each term, how to take it out. Paths change only in its own component. */
  const removals = new Map<number, (term: number) => Promise<void>>()
  async function score({ graph, members }: Component): Promise<void> {
    const record = (within: Float64Array): void =>
      members.forEach((term, node) => (scores[term] = within[node]))
    const shrinking = shrinks && graph.size <= shrinkingLimit && new ShrinkingBetweenness(graph)
    record(shrinking ? shrinking.scores : await measure.within(graph))
    const remove = async (term: number): Promise<void> => {
      if (shrinking) {
        shrinking.remove(members.indexOf(term))
        return record(shrinking.scores)
      }
      for (const part of componentsOf(graph, (node) => members[node] !== term)) {
        await score({ ...part, members: part.members.map((node) => members[node]) })
      }
    }
    for (const term of members) removals.set(term, remove)
  }
  const byGenerality = (a: number, b: number): number =>
    gap(measure.scaled(scores[b], remaining.length), measure.scaled(scores[a], remaining.length)) ||
    byFrequency(a, b)

  for (const component of componentsOf(edgesAbove(terms.graph, variant.tauS), occurs)) await score(component)
  if (!variant.rerank) return remaining.sort(byGenerality)

  const order: number[] = []
  while (remaining.length > 0) {
    const next = remaining.reduce((best, term) => (byGenerality(term, best) < 0 ? term : best))
    order.push(next)
    remaining.splice(remaining.indexOf(next), 1)
    await removals.get(next)!(next)
    removals.delete(next)
    // A step costs about the square of what remains.
    onProgress?.(1 - (remaining.length / (remaining.length + order.length)) ** 3)
  }
  return order
}

/** The difference at nine significant digits, so that the order of additions decides no tie. */
function gap(a: number, b: number): number {
  if (a === b || Math.abs(a - b) > a * 1e-7) return a - b
  return Number(a.toPrecision(9)) - Number(b.toPrecision(9))
}

/** JavaScript's own order is by UTF-16 unit, which differs beyond the basic plane. */
function byCodePoint(a: string, b: string): number {
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1)
}
