import { mostSuggested, type Candidates } from '../candidates'
import type { DraftShape } from '../draft-shape'
import { noParent } from '../evidence'
import { logScale, maxOf, saturate, sumOf } from '../numbers'
import { keptCandidates, logRange, passedOn } from '../shortlists'
import { Accumulator } from '../sparse/accumulator'
import { vectorAt } from '../sparse/table'
import { dot, totalWeight, weightOf } from '../sparse/vector'
import { linkWeight } from './relation'
import { SignalRows } from './rows'

/** Stands for the first pass where only the decisions suggest a candidate. */
const unlisted = new Uint8Array(passedOn.length)

const sumNames = [
  'own',
  'ancestor',
  'sibling',
  'grandparent',
  'higher',
  'aboveAncestor',
  'overAncestors',
  'aboveOwnChildren',
  'votes',
  'sharpVotes',
  'bestVote',
  'branchVotes',
  'ancestorVotes',
  'siblingOfSiblings',
  'confirmedVotes',
  'confirmedBranchVotes',
  'refutedVotes',
  'corrected',
] as const

/** The second pass's signals, from the shape of the whole draft. A term's likely siblings "vote" for their parents. */
export class StructureSignals {
  private readonly rows = new SignalRows(keptCandidates + mostSuggested + 1)
  /** For the child that is being read, by candidate. */
  private readonly sums: Record<(typeof sumNames)[number], Accumulator>
  /** The expected number of its siblings, and of those that the curator has placed. */
  private siblings = 0
  private confirmedSiblings = 0
  private readonly hasRoot: number

  constructor(
    private readonly candidates: Candidates,
    private readonly shape: DraftShape,
    private readonly rootChances: Float32Array,
  ) {
    const sums = sumNames.map((name) => [name, new Accumulator(candidates.decisions.size)])
    this.sums = Object.fromEntries(sums) as typeof this.sums
    this.hasRoot = sumOf(rootChances)
    this.rows.family = 'structure'
  }

  /** A row for each of the child's candidates, valid until the next call. */
  read(child: number): SignalRows {
    const { rows, shape } = this
    const { lists, byTerm, decisions } = this.candidates
    const { parents, probabilities, rows: listed } = byTerm[child]
    this.sumAround(child)
    const sureness = maxOf(probabilities)
    const ancestry = totalWeight(vectorAt(shape.ancestors, child))
    rows.clear()
    for (let at = 0; at < parents.length; at++) {
      if (listed[at] >= 0) rows.copy(passedOn, lists.signals, listed[at], lists.signalNames.length)
      else rows.copy(passedOn, unlisted, 0)
      rows.put('unlisted', +(listed[at] < 0))
      rows.put('logProbability', 1 + Math.log(probabilities[at]) / logRange)
      rows.put('probability', probabilities[at])
      rows.put('sureness', sureness)
      rows.put('listSureness', shape.mean.sureness)
      rows.put('listParentless', shape.mean.top)
      rows.put('hasRoot', this.hasRoot)
      rows.put('ancestry', ancestry / 5)
      rows.put('confirmedShare', Math.sqrt(decisions.confirmed.size / decisions.size))
      rows.put('siblings', saturate(this.siblings, 3))
      rows.put('confirmedSiblings', saturate(this.confirmedSiblings, 1))
      rows.put('childChildren', logScale(shape.childCount[child], 100))
      rows.put('childConfirmed', logScale(shape.confirmedCount[child], 30))
      rows.put('childBelow', Math.sqrt(shape.belowCount[child] / decisions.size))
      rows.put('childBelowShare', Math.sqrt(shape.belowCount[child] / (shape.most.below + 1)))
      rows.put('childDescendants', Math.sqrt(shape.descendantCount[child] / (shape.most.descendants + 1)))
      rows.put('childDepth', shape.depth[child] / 5)
      rows.put('childTop', shape.top[child])
      rows.put('largestBranch', shape.most.below / decisions.size)
      rows.put('childRoot', Math.sqrt(this.rootChances[child]))
      if (parents[at] !== noParent) this.writePair(child, parents[at])
      rows.endRow()
    }
    rows.finish()
    return rows
  }

  private writePair(child: number, parent: number): void {
    const { rows, shape, sums } = this
    const { size, confirmed, successors } = this.candidates.decisions
    const { belowCount, most, reach, corrections } = shape
    const above = vectorAt(shape.parents, parent)
    const children = Math.max(0, shape.childCount[parent] - sums.own.values[parent])
    const [siblings, confirmedSiblings] = [this.siblings + 0.2, this.confirmedSiblings + 0.2]
    const [votes, confirmedVotes] = [sums.votes.values[parent], sums.confirmedVotes.values[parent]]
    rows.put('children', logScale(children, 100))
    rows.put('hasChildren', saturate(children, 0.5))
    rows.put('childrenShare', Math.sqrt(children / (most.children + 1)))
    rows.put('below', Math.sqrt(belowCount[parent] / size))
    rows.put('belowShare', Math.sqrt(belowCount[parent] / (most.below + 1)))
    rows.put('descendants', Math.sqrt(shape.descendantCount[parent] / (most.descendants + 1)))
    rows.put('directShare', children / (belowCount[parent] + 1))
    rows.put('sizeRatio', 0.5 + Math.log((belowCount[parent] + 1) / (belowCount[child] + 1)) / 12)
    rows.put('depth', shape.depth[parent] / 5)
    rows.put('parentSureness', shape.sureness[parent])
    rows.put('top', Math.sqrt(shape.top[parent]))
    rows.put('root', Math.sqrt(this.rootChances[parent]))
    rows.put('isConfirmed', +confirmed.has(parent))
    rows.put('isAdded', +(parent >= successors.length))
    rows.put('confirmed', logScale(shape.confirmedCount[parent], 30))
    rows.put('confirmedChildShare', Math.sqrt(shape.confirmedCount[parent] / (confirmed.size + 2)))
    rows.put('refuted', logScale(shape.refutedCount[parent], 30))
    rows.put('reverse', Math.sqrt(weightOf(above, child)))
    rows.put('reverseReach', Math.sqrt(linkWeight(reach, parent, child)))
    rows.put('reverseAncestor', Math.sqrt(linkWeight(shape.ancestors, parent, child)))
    rows.put('reverseDescendant', Math.sqrt(linkWeight(shape.descendants, parent, child)))
    rows.put('ancestor', sums.ancestor.values[parent])
    rows.put('sibling', Math.sqrt(sums.sibling.values[parent]))
    rows.put('grandparent', Math.sqrt(sums.grandparent.values[parent]))
    rows.put('higher', Math.sqrt(sums.higher.values[parent]))
    rows.put('aboveAncestor', sums.aboveAncestor.values[parent])
    rows.put('overAncestors', saturate(sums.overAncestors.values[parent], 1))
    rows.put('aboveOwnChildren', sums.aboveOwnChildren.values[parent] / (shape.childCount[child] + 0.5))
    rows.putWithBest('votes', Math.sqrt(votes / siblings))
    rows.put('voteMass', Math.sqrt(saturate(votes, 2)))
    rows.putWithBest('likeChildren', Math.sqrt(votes / (Math.min(children, 24) + 0.3)))
    rows.putWithBest('sharpVotes', Math.sqrt(saturate(sums.sharpVotes.values[parent], 0.5)))
    rows.putWithBest('bestVote', Math.sqrt(sums.bestVote.values[parent]))
    rows.putWithBest('branchVotes', Math.sqrt(sums.branchVotes.values[parent] / siblings))
    rows.put('ancestorVotes', Math.sqrt(sums.ancestorVotes.values[parent] / siblings))
    rows.put('siblingOfSiblings', Math.sqrt(sums.siblingOfSiblings.values[parent] / siblings))
    rows.put('confirmedVotes', Math.sqrt(confirmedVotes / confirmedSiblings))
    rows.put('confirmedVoteMass', Math.sqrt(saturate(confirmedVotes, 1)))
    rows.put('likeConfirmed', Math.sqrt(confirmedVotes / (Math.min(shape.confirmedCount[parent], 24) + 0.2)))
    rows.put('confirmedBranchVotes', Math.sqrt(sums.confirmedBranchVotes.values[parent] / confirmedSiblings))
    rows.put('refutedVotes', Math.sqrt(saturate(sums.refutedVotes.values[parent], 1)))
    rows.putWithBest('corrected', Math.sqrt(sums.corrected.values[parent]))
    rows.put('upheld', Math.sqrt(linkWeight(corrections, parent, parent)))
    rows.put('correctedFromChild', Math.sqrt(linkWeight(corrections, child, parent)))
    rows.put('correctedToChild', Math.sqrt(linkWeight(corrections, parent, child)))
    rows.put('underAncestor', dot(above, sums.ancestor.values))
    rows.put('sameParent', Math.sqrt(dot(above, sums.own.values)))
    rows.put('underBranch', Math.sqrt(dot(above, sums.branchVotes.values) / siblings))
    rows.put('underSibling', Math.sqrt(dot(vectorAt(reach, parent), sums.sibling.values)))
    rows.put(
      'besideAncestors',
      saturate(dot(vectorAt(this.candidates.siblings, parent), sums.ancestor.values), 0.5),
    )
  }

  /** Sums what the terms around the child say of each other term. */
  private sumAround(child: number): void {
    const { sums } = this
    const { parents, reach, children, ancestors, refuted, corrections } = this.shape
    const { siblings, decisions } = this.candidates
    const [own, above, beside] = [parents, ancestors, siblings].map((table) => vectorAt(table, child))
    for (const name of sumNames) sums[name].clear()
    sums.own.addAll(own)
    sums.ancestor.addAll(above)
    sums.sibling.addAll(beside)
    sums.grandparent.addProduct(own, parents)
    sums.higher.addProduct(own, reach)
    sums.overAncestors.addProduct(above, parents)
    for (let at = above.start; at < above.end; at++)
      sums.aboveAncestor.raiseAll(vectorAt(reach, above.ids[at]), above.weights[at])
    sums.votes.addProduct(beside, parents)
    sums.branchVotes.addProduct(beside, reach)
    sums.refutedVotes.addProduct(beside, refuted)
    sums.corrected.addProduct(own, corrections)
    sums.aboveOwnChildren.addProduct(vectorAt(children, child), ancestors)
    this.siblings = totalWeight(beside)
    this.confirmedSiblings = 0
    for (let at = beside.start; at < beside.end; at++) {
      const sibling = beside.ids[at]
      const chance = beside.weights[at]
      const theirs = vectorAt(parents, sibling)
      sums.sharpVotes.addAll(theirs, chance * chance)
      sums.bestVote.raiseAll(theirs, chance)
      if (chance > 0.08) {
        sums.ancestorVotes.addAll(vectorAt(ancestors, sibling), chance)
        sums.siblingOfSiblings.addAll(vectorAt(siblings, sibling), chance)
      }
      if (!decisions.confirmed.has(sibling)) continue
      this.confirmedSiblings += chance
      sums.confirmedVotes.addAll(theirs, chance)
      sums.confirmedBranchVotes.addAll(vectorAt(reach, sibling), chance)
    }
  }
}
