import { bisectRight, cumsum, range, sum } from 'd3-array'
import { InputError } from '../../input-error'
import { grouped } from '../../wording'
import type { FlooredGraph } from '../criteria/rooted-graph'
import { studyLimits } from './defaults'
import type { PitShape } from './settings'

/** Gives numbers from 0 up to 1. */
export type Random = () => number

type Branching = Omit<PitShape, 'floors'>

/** The probability of each number of children, from the least to the most. */
function childProbabilities({ leastChildren, mostChildren, exponent }: Branching): number[] {
  const weights = range(leastChildren, mostChildren + 1).map((count) => count ** -exponent)
  const total = sum(weights)
  return weights.map((weight) => weight / total)
}

/** The mean of a function of an inner node's number of children. */
export function meanOverChildren(branching: Branching, valueOf: (count: number) => number): number {
  return sum(childProbabilities(branching), (chance, at) => chance * valueOf(branching.leastChildren + at))
}

export function meanPitSize(shape: PitShape): number {
  const meanChildren = meanOverChildren(shape, (count) => count)
  return sum(range(shape.floors), (floor) => meanChildren ** floor)
}

/** Makes primitive ideal taxonomies: trees with all their leaves on the last floor. */
export function pitMaker(shape: PitShape): (random: Random) => FlooredGraph {
  if (shape.leastChildren > shape.mostChildren) {
    throw new InputError('The least number of children is above the most.')
  }
  if (meanPitSize(shape) > studyLimits.nodes) {
    throw new InputError(
      `Such a taxonomy would have more than ${grouped(studyLimits.nodes)} concepts. Choose fewer floors or children.`,
    )
  }
  const cuts = cumsum(childProbabilities(shape).slice(0, -1))
  return (random) => {
    const floorStarts = [0, 1]
    const innerStarts: number[] = []
    let edges = 0
    for (let floor = 1; floor < shape.floors; floor++) {
      for (let node = floorStarts[floor - 1]; node < floorStarts[floor]; node++) {
        innerStarts.push(edges)
        edges += shape.leastChildren + bisectRight(cuts, random())
      }
      floorStarts.push(edges + 1)
    }
    const starts = new Int32Array(edges + 2).fill(edges)
    starts.set(innerStarts)
    const children = new Int32Array(edges).map((_, edge) => edge + 1)
    return { size: edges + 1, starts, children, floorStarts, firstRanked: 0 }
  }
}
