import { mean, quantile } from 'd3-array'
import { relations } from '../../dictionary/synset'
import type { WordNet } from '../../dictionary/wordnet'
import { InputError } from '../../input-error'
import { flooredGraph, floorsOf, type FlooredGraph } from '../criteria/rooted-graph'
import { studyLimits } from './defaults'
import { meanOverChildren, meanPitSize } from './pit'
import type { PitShape } from './settings'

/**
 * The PIT most like a real taxonomy. Its floors are the leaves' median floor. Its children run from two to the
 * upper quartile among the nodes that branch, with the exponent of greatest likelihood in that range.
 */
export function estimatePit(graph: FlooredGraph): PitShape {
  const floors = floorsOf(graph)
  const leafFloors: number[] = []
  const branchings: number[] = []
  for (let node = graph.firstRanked; node < graph.size; node++) {
    const count = graph.starts[node + 1] - graph.starts[node]
    if (count === 0) leafFloors.push(floors[node])
    else if (count > 1) branchings.push(count)
  }
  if (branchings.length === 0) {
    throw new InputError('No concept has two children, so there is no branching to estimate from.')
  }
  const mostChildren = Math.min(Math.round(quantile(branchings, 0.75)!), studyLimits.children)
  const inRange = branchings
    .map((count) => Math.min(count, studyLimits.children))
    .filter((count) => count <= mostChildren)
  const shape = {
    floors: Math.min(Math.round(quantile(leafFloors, 0.5)!), studyLimits.floors),
    leastChildren: 2,
    mostChildren,
    exponent:
      mostChildren === 2
        ? 0
        : fitExponent(
            mostChildren,
            mean(inRange, (count) => Math.log(count))!,
          ),
  }
  shape.floors = Math.max(shape.floors, 2)
  while (meanPitSize(shape) > studyLimits.nodes) shape.floors--
  return shape
}

/** The likelihood peaks where the model's mean of ln k, which falls as the exponent grows, meets the sample's. */
function fitExponent(mostChildren: number, meanLog: number): number {
  let [low, high] = [-studyLimits.exponent, studyLimits.exponent]
  while (high - low > 1e-4) {
    const exponent = (low + high) / 2
    if (meanOverChildren({ leastChildren: 2, mostChildren, exponent }, Math.log) > meanLog) low = exponent
    else high = exponent
  }
  return +low.toFixed(2)
}

/** The nouns below "entity" by hyponymy. Instances, such as people and towns, are no part of the taxonomy. */
export function graphOfWordNet(wordnet: WordNet): FlooredGraph {
  const synsets = wordnet.senses('entity', 'noun').slice(0, 1)
  const numbers = new Map([[synsets[0], 0]])
  const childrenOf: number[][] = []
  for (const synset of synsets) {
    childrenOf.push(
      wordnet.follow(synset, relations.hyponym).map((child) => {
        if (!numbers.has(child)) numbers.set(child, synsets.push(child) - 1)
        return numbers.get(child)!
      }),
    )
  }
  return flooredGraph(childrenOf, (a, b) => a - b)
}
