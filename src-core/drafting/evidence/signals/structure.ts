import { noParent } from '../evidence'
import { mostSuggested, type Field } from '../field'
import { keptCandidates, logRange, passedOn } from '../first-pass'
import { logScale, maxOf, saturate } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import { vectorAt } from '../sparse/table'
import { dot, totalWeight, weightOf } from '../sparse/vector'
import { checked, pictureOf, type Picture } from './picture'
import { linkWeight } from './relation'
import { SignalRows } from './rows'

export const mostEntries = keptCandidates + mostSuggested + 1

const checkedNames = checked.map((name) => `reliability.${name}`)
/** Stands for the first pass where only the decisions suggest a candidate. */
const unlisted = new Uint8Array(passedOn.length)

const tallies = [
  'grandparent',
  'higher',
  'aboveAncestor',
  'overAncestors',
  'votes',
  'sharpVotes',
  'bestVote',
  'kinVotes',
  'ancestorVotes',
  'taughtVotes',
  'taughtKinVotes',
  'refutedVotes',
  'corrected',
  'siblingOfSiblings',
  'aboveOwnChildren',
  'ancestor',
  'sibling',
  'own',
] as const
type Tallies = Record<(typeof tallies)[number], Accumulator>

/**
 * Signals from the shape of the whole draft: where a term's likely siblings went, whether a likelier
 * ancestor lies below the candidate, how many children it draws.
 */
export class StructureSignals {
  readonly rows = new SignalRows(mostEntries)
  private readonly picture: Picture
  private readonly tallies: Tallies

  constructor(private readonly field: Field) {
    this.picture = pictureOf(field)
    this.tallies = Object.fromEntries(
      tallies.map((name) => [name, new Accumulator(field.settled.size)]),
    ) as Tallies
  }

  /** Fills `rows` for the child's candidates. */
  read(child: number): void {
    const { rows, field, tallies: t, picture } = this
    const { totals, most, beliefs, reach, ancestors, descendants, corrections } = picture
    const { lists, entries, siblings, settled } = field
    const entry = entries[child]
    const { size, taught } = settled
    const { company, taughtCompany } = this.tally(child)
    const sureness = maxOf(entry.shares)
    const ancestry = totalWeight(vectorAt(ancestors, child))
    rows.clear()
    rows.family = 'structure'
    for (let at = 0; at < entry.parents.length; at++) {
      const row = entry.rows[at]
      if (row >= 0) rows.copy(passedOn, lists.signals, row, lists.signalNames.length)
      else rows.copy(passedOn, unlisted, 0)
      rows.put('unlisted', +(row < 0))
      rows.put('logShare', 1 + Math.log(entry.shares[at]) / logRange)
      rows.put('share', entry.shares[at])
      rows.put('sureness', sureness)
      rows.put('listSureness', picture.sureness)
      rows.put('ancestry', ancestry / 5)
      rows.put('taughtShare', Math.sqrt(taught.size / size))
      rows.put('company', saturate(company, 3))
      rows.put('taughtCompany', saturate(taughtCompany, 1))
      rows.put('childChildren', logScale(totals.children[child], 100))
      rows.put('childConfirmed', logScale(totals.confirmed[child], 30))
      rows.put('childBelow', Math.sqrt(totals.below[child] / size))
      rows.put('childBelowShare', Math.sqrt(totals.below[child] / (most.below + 1)))
      rows.put('childAboveShare', Math.sqrt(totals.above[child] / (most.above + 1)))
      rows.put('childDepth', totals.depth[child] / 5)
      rows.put('otherTops', saturate(picture.tops - totals.top[child], 2))
      rows.put('largestBranch', most.below / size)
      rows.put('largestAncestor', most.above / size)
      rows.put('childRoot', Math.sqrt(totals.root[child]))
      for (let each = 0; each < checked.length; each++)
        rows.put(checkedNames[each], picture.reliabilities[each])

      const isTop = entry.parents[at] === noParent
      const parent = isTop ? child : entry.parents[at]
      const from = rows.length
      const above = vectorAt(beliefs, parent)
      const own = t.own.values[parent]
      const children = Math.max(0, totals.children[parent] - own)
      const votes = t.votes.values[parent]
      rows.put('children', logScale(children, 100))
      rows.put('hasChildren', saturate(children, 0.5))
      rows.put('childrenShare', Math.sqrt(children / (most.children + 1)))
      rows.put('below', Math.sqrt(totals.below[parent] / size))
      rows.put('belowShare', Math.sqrt(totals.below[parent] / (most.below + 1)))
      rows.put('aboveShare', Math.sqrt(totals.above[parent] / (most.above + 1)))
      rows.put('directShare', children / (totals.below[parent] + 1))
      rows.put('sizeRatio', 0.5 + Math.log((totals.below[parent] + 1) / (totals.below[child] + 1)) / 12)
      rows.put('depth', totals.depth[parent] / 5)
      rows.put('parentSureness', totals.sureness[parent])
      rows.put('childrenSureness', Math.max(0, totals.sureChildren[parent] - own * own) / (children + 0.5))
      rows.put('grandchildren', saturate(totals.innerChildren[parent] / (children + 1), 0.5))
      rows.put('top', Math.sqrt(totals.top[parent]))
      rows.put('root', Math.sqrt(totals.root[parent]))
      rows.put('isTaught', +taught.has(parent))
      rows.put('isAdded', +(parent >= settled.successors.length))
      rows.put('confirmed', logScale(totals.confirmed[parent], 30))
      rows.put('confirmedShare', Math.sqrt(totals.confirmed[parent] / (taught.size + 2)))
      rows.put('refuted', logScale(totals.refuted[parent], 30))
      rows.put('reverse', Math.sqrt(weightOf(above, child)))
      rows.put('reverseReach', Math.sqrt(linkWeight(reach, parent, child)))
      rows.put('reverseAncestor', Math.sqrt(linkWeight(ancestors, parent, child)))
      rows.put('reverseDescendant', Math.sqrt(linkWeight(descendants, parent, child)))
      rows.put('ancestor', t.ancestor.values[parent])
      rows.put('sibling', Math.sqrt(t.sibling.values[parent]))
      rows.put('grandparent', Math.sqrt(t.grandparent.values[parent]))
      rows.put('higher', Math.sqrt(t.higher.values[parent]))
      rows.put('aboveAncestor', t.aboveAncestor.values[parent])
      rows.put('overAncestors', saturate(t.overAncestors.values[parent], 1))
      rows.put('aboveOwnChildren', t.aboveOwnChildren.values[parent] / (totals.children[child] + 0.5))
      rows.contest('votes', Math.sqrt(votes / (company + 0.2)))
      rows.put('voteMass', Math.sqrt(saturate(votes, 2)))
      rows.contest('likeChildren', Math.sqrt(votes / (Math.min(children, 24) + 0.3)))
      rows.contest('sharpVotes', Math.sqrt(saturate(t.sharpVotes.values[parent], 0.5)))
      rows.contest('bestVote', Math.sqrt(t.bestVote.values[parent]))
      rows.contest('kinVotes', Math.sqrt(t.kinVotes.values[parent] / (company + 0.2)))
      rows.put('ancestorVotes', Math.sqrt(t.ancestorVotes.values[parent] / (company + 0.2)))
      rows.put('siblingOfSiblings', Math.sqrt(t.siblingOfSiblings.values[parent] / (company + 0.2)))
      rows.put('taughtVotes', Math.sqrt(t.taughtVotes.values[parent] / (taughtCompany + 0.2)))
      rows.put('taughtVoteMass', Math.sqrt(saturate(t.taughtVotes.values[parent], 1)))
      rows.put(
        'likeConfirmed',
        Math.sqrt(t.taughtVotes.values[parent] / (Math.min(totals.confirmed[parent], 24) + 0.2)),
      )
      rows.put('taughtKinVotes', Math.sqrt(t.taughtKinVotes.values[parent] / (taughtCompany + 0.2)))
      rows.put('refutedVotes', Math.sqrt(saturate(t.refutedVotes.values[parent], 1)))
      rows.contest('corrected', Math.sqrt(t.corrected.values[parent]))
      rows.put('upheld', Math.sqrt(linkWeight(corrections, parent, parent)))
      rows.put('correctedFromChild', Math.sqrt(linkWeight(corrections, child, parent)))
      rows.put('correctedToChild', Math.sqrt(linkWeight(corrections, parent, child)))
      rows.put('underAncestor', dot(above, t.ancestor.values))
      rows.put('sameParent', Math.sqrt(dot(above, t.own.values)))
      rows.put('underKin', Math.sqrt(dot(above, t.kinVotes.values) / (company + 0.2)))
      rows.put('underSibling', Math.sqrt(dot(vectorAt(reach, parent), t.sibling.values)))
      rows.put('besideAncestors', saturate(dot(vectorAt(siblings, parent), t.ancestor.values), 0.5))
      if (isTop) rows.bytes.fill(0, from, rows.length)
      rows.endRow()
    }
    rows.finish()
  }

  /** Sums what the terms around the child say of each other term. Gives the expected number of its siblings. */
  private tally(child: number): { company: number; taughtCompany: number } {
    const { tallies: t } = this
    const { beliefs, reach, children, ancestors, refuted, corrections } = this.picture
    const { siblings, settled } = this.field
    const [own, above, beside] = [beliefs, ancestors, siblings].map((table) => vectorAt(table, child))
    for (const name of tallies) t[name].clear()
    t.own.addAll(own)
    t.ancestor.addAll(above)
    t.sibling.addAll(beside)
    t.grandparent.addProduct(own, beliefs)
    t.higher.addProduct(own, reach)
    t.overAncestors.addProduct(above, beliefs)
    for (let at = above.start; at < above.end; at++)
      t.aboveAncestor.raiseAll(vectorAt(reach, above.ids[at]), above.weights[at])
    t.votes.addProduct(beside, beliefs)
    t.kinVotes.addProduct(beside, reach)
    t.refutedVotes.addProduct(beside, refuted)
    t.corrected.addProduct(own, corrections)
    t.aboveOwnChildren.addProduct(vectorAt(children, child), ancestors)
    let taughtCompany = 0
    for (let at = beside.start; at < beside.end; at++) {
      const sibling = beside.ids[at]
      const chance = beside.weights[at]
      const parents = vectorAt(beliefs, sibling)
      t.sharpVotes.addAll(parents, chance * chance)
      t.bestVote.raiseAll(parents, chance)
      if (chance > 0.08) {
        t.ancestorVotes.addAll(vectorAt(ancestors, sibling), chance)
        t.siblingOfSiblings.addAll(vectorAt(siblings, sibling), chance)
      }
      if (!settled.taught.has(sibling)) continue
      taughtCompany += chance
      t.taughtVotes.addAll(parents, chance)
      t.taughtKinVotes.addAll(vectorAt(reach, sibling), chance)
    }
    return { company: totalWeight(beside), taughtCompany }
  }
}
