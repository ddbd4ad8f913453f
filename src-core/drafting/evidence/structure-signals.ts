import { mostSuggested, type Candidates } from './candidates'
import type { DraftShape } from './draft-shape'
import { noParent } from './evidence'
import { logScale, maxOf, saturate, sumOf } from './numbers'
import { keptCandidates, logRange, passedOn } from './shortlists'
import { Accumulator } from './sparse/accumulator'
import { vectorAt } from './sparse/table'
import { dot, forEachCell, totalWeight } from './sparse/vector'
import { linkWeight } from './signals/relation'
import { SignalRows } from './signals/rows'

/** Stands for the first pass where only the decisions suggest a candidate. */
const unlisted = new Uint8Array(passedOn.length)

const sumNames = [
  'parent',
  'ancestor',
  'sibling',
  'grandparent',
  'aboveAncestor',
  'votes',
  'bestVote',
  'branchVotes',
  'confirmedVotes',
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
    const { rows } = this
    const { lists, byTerm } = this.candidates
    const { parents, probabilities, rows: listed } = byTerm[child]
    this.sumAround(child)
    const writeChild = (): void => this.writeChild(child)
    rows.clear()
    for (let at = 0; at < parents.length; at++) {
      if (listed[at] >= 0) rows.copy(passedOn, lists.signals, listed[at], lists.signalNames.length)
      else rows.copy(passedOn, unlisted, 0)
      // Only the decisions suggest this candidate.
      rows.put('unlisted', +(listed[at] < 0))
      // Its probability by the first pass, among the candidates that the decisions leave.
      rows.put('probability', probabilities[at])
      // The logarithm of that.
      rows.put('logProbability', 1 + Math.log(probabilities[at]) / logRange)
      rows.putAlike(writeChild)
      if (parents[at] !== noParent) this.writePair(child, parents[at])
      rows.endRow()
    }
    rows.finish()
    return rows
  }

  private writeChild(child: number): void {
    const { rows, shape } = this
    const { byTerm, decisions } = this.candidates
    // The probability of the child's best candidate.
    rows.put('sureness', maxOf(byTerm[child].probabilities))
    // The mean of that over the list.
    rows.put('listSureness', shape.mean.sureness)
    // The share of the list that seems to have no parent.
    rows.put('listParentless', shape.mean.top)
    // The chance that the list has a root.
    rows.put('hasRoot', this.hasRoot)
    // The largest share of the list that is below any term.
    rows.put('largestBranch', shape.most.below / decisions.size)
    // The share of the list that the curator has placed.
    rows.put('confirmedShare', Math.sqrt(decisions.confirmed.size / decisions.size))
    // The expected number of the child's ancestors.
    rows.put('ancestry', totalWeight(vectorAt(shape.ancestors, child)) / 5)
    // The expected number of its siblings.
    rows.put('siblings', saturate(this.siblings, 3))
    // The expected number of those that the curator has placed.
    rows.put('confirmedSiblings', saturate(this.confirmedSiblings, 1))
    // The expected number of its children.
    rows.put('childChildren', logScale(shape.childCount[child], 100))
    // The number of those that the curator confirmed.
    rows.put('childConfirmed', logScale(shape.confirmedCount[child], 30))
    // How many terms links lead up to it from, beside the most for any term.
    rows.put('childBelow', Math.sqrt(shape.belowCount[child] / (shape.most.below + 1)))
    // How many the first pass calls its descendants, beside the most for any term.
    rows.put('childDescendants', Math.sqrt(shape.descendantCount[child] / (shape.most.descendants + 1)))
    // The chance that it has no parent.
    rows.put('childTop', shape.top[child])
    // The chance that it is the root.
    rows.put('childRoot', Math.sqrt(this.rootChances[child]))
  }

  private writePair(child: number, parent: number): void {
    const { rows, shape, sums } = this
    const { size, confirmed, successors } = this.candidates.decisions
    const { belowCount, most } = shape
    const above = vectorAt(shape.parents, parent)
    const children = Math.max(0, shape.childCount[parent] - sums.parent.values[parent])
    const votes = sums.votes.values[parent]
    const confirmedVotes = sums.confirmedVotes.values[parent]
    // The expected number of the parent's other children.
    rows.put('children', logScale(children, 100))
    // The same, beside the most for any term.
    rows.put('childrenShare', Math.sqrt(children / (most.children + 1)))
    // The share of the list from which links lead up to it.
    rows.put('below', Math.sqrt(belowCount[parent] / size))
    // The same, beside the most for any term.
    rows.put('belowShare', Math.sqrt(belowCount[parent] / (most.below + 1)))
    // How many the first pass calls its descendants, beside the most for any term.
    rows.put('descendants', Math.sqrt(shape.descendantCount[parent] / (most.descendants + 1)))
    // How much larger its branch is than the child's.
    rows.put('sizeRatio', 0.5 + Math.log((belowCount[parent] + 1) / (belowCount[child] + 1)) / 12)
    // The expected number of its ancestors.
    rows.put('depth', shape.depth[parent] / 5)
    // The chance that it has no parent.
    rows.put('top', Math.sqrt(shape.top[parent]))
    // The chance that it is the root.
    rows.put('root', Math.sqrt(this.rootChances[parent]))
    // The curator has placed it.
    rows.put('isConfirmed', +confirmed.has(parent))
    // The evidence knows nothing of it, as when it was added after the draft.
    rows.put('isAdded', +(parent >= successors.length))
    // The number of its children that the curator confirmed.
    rows.put('confirmed', logScale(shape.confirmedCount[parent], 30))
    // The summed probability of those that they refuted.
    rows.put('refuted', logScale(shape.refutedCount[parent], 30))
    // The chance that links lead from it up to the child.
    rows.put('reverseReach', Math.sqrt(linkWeight(shape.reach, parent, child)))
    // The chance, by the first pass, that the child is its ancestor.
    rows.put('reverseAncestor', Math.sqrt(linkWeight(shape.ancestors, parent, child)))
    // The chance that it is the child's ancestor.
    rows.put('ancestor', sums.ancestor.values[parent])
    // The chance that it is the child's sibling, as seen from both.
    rows.put('sibling', Math.sqrt(sums.sibling.values[parent]))
    // The chance that it is the parent of the child's parent.
    rows.put('grandparent', Math.sqrt(sums.grandparent.values[parent]))
    // A likely ancestor of the child lies below it, and would be the nearer parent.
    rows.put('aboveAncestor', sums.aboveAncestor.values[parent])
    // Its own parent is a likely ancestor of the child.
    rows.put('underAncestor', dot(above, sums.ancestor.values))
    // The chance that it and the child have the same parent.
    rows.put('sameParent', Math.sqrt(dot(above, sums.parent.values)))
    // The share of the child's siblings that vote for it.
    rows.putWithBest('votes', Math.sqrt(votes / (this.siblings + 0.2)))
    // The number of those votes.
    rows.put('voteCount', Math.sqrt(saturate(votes, 2)))
    // The share of its children that are the child's siblings.
    rows.putWithBest('likeChildren', Math.sqrt(votes / (Math.min(children, 24) + 0.3)))
    // The strongest single vote.
    rows.putWithBest('bestVote', Math.sqrt(sums.bestVote.values[parent]))
    // The share of the child's siblings that lie anywhere below it.
    rows.putWithBest('branchVotes', Math.sqrt(sums.branchVotes.values[parent] / (this.siblings + 0.2)))
    // The share of the siblings placed by the curator that are under it.
    rows.put('confirmedVotes', Math.sqrt(confirmedVotes / (this.confirmedSiblings + 0.2)))
    // Their number.
    rows.put('confirmedVoteCount', Math.sqrt(saturate(confirmedVotes, 1)))
    // The number of siblings for which the curator refuted it.
    rows.put('refutedVotes', Math.sqrt(saturate(sums.refutedVotes.values[parent], 1)))
    // The curator moved to it the terms that were expected under the child's likely parents.
    rows.putWithBest('corrected', Math.sqrt(sums.corrected.values[parent]))
    // The share of the terms expected under it that the curator left there.
    rows.put('upheld', Math.sqrt(linkWeight(shape.corrections, parent, parent)))
  }

  /** Sums what the terms around the child say of each other term. */
  private sumAround(child: number): void {
    const { sums } = this
    const { parents, reach, ancestors, refuted, corrections } = this.shape
    const { siblings, decisions } = this.candidates
    const [own, above, beside] = [parents, ancestors, siblings].map((table) => vectorAt(table, child))
    for (const name of sumNames) sums[name].clear()
    sums.parent.addAll(own)
    sums.ancestor.addAll(above)
    sums.sibling.addAll(beside)
    sums.grandparent.addProduct(own, parents)
    sums.votes.addProduct(beside, parents)
    sums.branchVotes.addProduct(beside, reach)
    sums.refutedVotes.addProduct(beside, refuted)
    sums.corrected.addProduct(own, corrections)
    forEachCell(above, (ancestor, chance) => sums.aboveAncestor.raiseAll(vectorAt(reach, ancestor), chance))
    this.siblings = totalWeight(beside)
    this.confirmedSiblings = 0
    forEachCell(beside, (sibling, chance) => {
      sums.bestVote.raiseAll(vectorAt(parents, sibling), chance)
      if (!decisions.confirmed.has(sibling)) return
      this.confirmedSiblings += chance
      sums.confirmedVotes.addAll(vectorAt(parents, sibling), chance)
    })
  }
}
