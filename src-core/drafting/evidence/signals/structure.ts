import { noParent } from '../evidence'
import { mostSuggested, type Field } from '../field'
import { keptCandidates, logRange, softmax } from '../first-pass'
import { Accumulator, maxOf, sumOf, transpose, weightOf, type Columns, type Vector } from '../vectors'
import { logScale, saturate } from './family'
import { SignalRows } from './rows'

export const mostEntries = keptCandidates + mostSuggested + 1

const checked = ['labels.contained', 'dictionary.closest', 'patterns.stated', 'coOccurrence.sentence']
const checkedNames = checked.map((name) => `reliability.${name}`)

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
  'siblingOfSiblings',
  'aboveOwnChildren',
  'ancestor',
  'sibling',
  'own',
] as const
type Tallies = Record<(typeof tallies)[number], Accumulator>

/**
 * Signals from the shape of the whole draft: where a term's likely siblings went, whether a likelier
 * ancestor lies below the candidate, how many children it draws. A decided link counts as certain.
 */
export class StructureSignals {
  readonly rows = new SignalRows(mostEntries)
  private readonly beliefs: Vector[]
  /** By term, its chance of lying below each other term. */
  private readonly reach: Vector[]
  private readonly children: Columns
  /** By term, the parents that the first pass expected and the curator did not confirm. */
  private readonly refuted: Vector[]
  private readonly tallies: Tallies
  private readonly totals: Record<
    'children' | 'below' | 'above' | 'confirmed' | 'refuted' | 'top',
    Float32Array
  >
  private readonly most: Record<'children' | 'below' | 'above' | 'top', number>
  private readonly unlisted: Uint8Array
  /** By term, its share of the chance of being the root. */
  private readonly rootShares: Float32Array
  /** For some signals of the first pass, how far the draft and the decisions bear them out in this list. */
  private readonly reliabilities: number[]

  constructor(private readonly field: Field) {
    const { entries, settled, lists } = field
    const { size, taught, rejected } = settled
    const sums = new Accumulator(size)
    this.beliefs = entries.map(({ parents, shares }, term) => {
      const decided = taught.get(term)
      if (decided) for (const parent of decided) sums.add(parent, +(parent !== noParent))
      else
        for (let at = 0; at < parents.length - 1; at++)
          if (shares[at] > 0.015) sums.add(parents[at], shares[at])
      return sums.take(6)
    })
    this.reach = this.beliefs
    for (let round = 0; round < 3; round++) {
      const { reach } = this
      this.reach = this.beliefs.map((belief, term) => {
        sums.addAll(belief)
        for (let at = 0; at < belief.ids.length; at++) sums.addAll(reach[belief.ids[at]], belief.weights[at])
        for (let at = 0; at < sums.count; at++)
          if (sums.values[sums.ids[at]] > 1) sums.values[sums.ids[at]] = 1
        return sums.take(10, term)
      })
    }
    this.refuted = entries.map(({ expected }, term) => {
      const decided = taught.get(term)
      if (decided || rejected.has(term)) {
        expected.ids.forEach((parent, at) => {
          if (decided ? !decided.includes(parent) : rejected.get(term)!.includes(parent))
            sums.add(parent, expected.weights[at])
        })
      }
      return sums.take()
    })
    this.children = transpose(this.beliefs, size)
    const received = (vectors: Vector[]): Float32Array => {
      const totals = new Float32Array(size)
      for (const { ids, weights } of vectors)
        for (let at = 0; at < ids.length; at++) totals[ids[at]] += weights[at]
      return totals
    }
    const totals = (this.totals = {
      children: received(this.beliefs),
      below: received(this.reach),
      above: received(entries.map(({ ancestors }) => ancestors)),
      confirmed: received(this.beliefs.filter((_, term) => taught.has(term))),
      refuted: received(this.refuted),
      top: Float32Array.from(entries, ({ shares }, term) =>
        taught.has(term) ? +taught.get(term)!.includes(noParent) : shares[shares.length - 1],
      ),
    })
    this.most = {
      children: maxOf(totals.children),
      below: maxOf(totals.below),
      above: maxOf(totals.above),
      top: sumOf(totals.top),
    }
    this.tallies = Object.fromEntries(tallies.map((name) => [name, new Accumulator(size)])) as Tallies
    this.unlisted = new Uint8Array(lists.signalNames.length)
    this.rootShares = rootShares(field)
    this.reliabilities = checked.map((name) => reliability(field, this.beliefs, name))
  }

  /** Fills `rows` for the child's candidates. */
  read(child: number): void {
    const { rows, field, tallies: t, totals, most, beliefs, reach, unlisted } = this
    const { lists, entries, siblings, settled } = field
    const entry = entries[child]
    const { size, taught } = settled
    const { company, taughtCompany } = this.tally(child)
    const sureness = maxOf(entry.shares)
    const depth = sumOf(reach[child].weights)
    rows.clear()
    rows.family = 'structure'
    for (let at = 0; at < entry.parents.length; at++) {
      const row = entry.rows[at]
      if (row >= 0) rows.copy(lists.signalNames, lists.signals, row)
      else rows.copy(lists.signalNames, unlisted, 0)
      rows.put('unlisted', +(row < 0))
      rows.put('logShare', 1 + Math.log(entry.shares[at]) / logRange)
      rows.put('share', entry.shares[at])
      rows.put('sureness', sureness)
      rows.put('taughtShare', Math.sqrt(taught.size / size))
      rows.put('company', saturate(company, 3))
      rows.put('taughtCompany', saturate(taughtCompany, 1))
      rows.put('childChildren', logScale(totals.children[child], 100))
      rows.put('childConfirmed', logScale(totals.confirmed[child], 30))
      rows.put('childBelow', Math.sqrt(totals.below[child] / size))
      rows.put('childBelowShare', Math.sqrt(totals.below[child] / (most.below + 1)))
      rows.put('childAboveShare', Math.sqrt(totals.above[child] / (most.above + 1)))
      rows.put('childDepth', depth / 5)
      rows.put('otherTops', saturate(most.top - totals.top[child], 2))
      rows.put('largestBranch', most.below / size)
      rows.put('largestAncestor', most.above / size)
      rows.put('childRoot', Math.sqrt(this.rootShares[child]))
      for (let each = 0; each < checked.length; each++) rows.put(checkedNames[each], this.reliabilities[each])

      const isTop = entry.parents[at] === noParent
      const parent = isTop ? child : entry.parents[at]
      const from = rows.length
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
      rows.put('depth', sumOf(reach[parent].weights) / 5)
      rows.put('top', Math.sqrt(totals.top[parent]))
      rows.put('root', Math.sqrt(this.rootShares[parent]))
      rows.put('isTaught', +taught.has(parent))
      rows.put('isAdded', +(parent >= settled.successors.length))
      rows.put('confirmed', logScale(totals.confirmed[parent], 30))
      rows.put('confirmedShare', Math.sqrt(totals.confirmed[parent] / (taught.size + 2)))
      rows.put('refuted', logScale(totals.refuted[parent], 30))
      rows.put('reverse', Math.sqrt(weightOf(beliefs[parent], child)))
      rows.put('reverseReach', Math.sqrt(weightOf(reach[parent], child)))
      rows.put('reverseAncestor', Math.sqrt(weightOf(entries[parent].ancestors, child)))
      rows.put('reverseDescendant', Math.sqrt(weightOf(entries[parent].descendants, child)))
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
      rows.put('underAncestor', dot(beliefs[parent], t.ancestor))
      rows.put('sameParent', Math.sqrt(dot(beliefs[parent], t.own)))
      rows.put('underKin', Math.sqrt(dot(beliefs[parent], t.kinVotes) / (company + 0.2)))
      rows.put('underSibling', Math.sqrt(dot(reach[parent], t.sibling)))
      rows.put('besideAncestors', saturate(dot(siblings[parent], t.ancestor), 0.5))
      if (isTop) rows.bytes.fill(0, from, rows.length)
      rows.endRow()
    }
    rows.finish()
  }

  /** Sums what the terms around the child say of each other term. Gives the expected number of its siblings. */
  private tally(child: number): { company: number; taughtCompany: number } {
    const { tallies: t, beliefs, reach, children, field } = this
    const { entries, siblings, settled } = field
    for (const name of tallies) t[name].clear()
    t.own.addAll(beliefs[child])
    t.ancestor.addAll(entries[child].ancestors)
    t.sibling.addAll(siblings[child])
    each(beliefs[child], (parent, share) => {
      t.grandparent.addAll(beliefs[parent], share)
      t.higher.addAll(reach[parent], share)
    })
    each(entries[child].ancestors, (ancestor, chance) => {
      t.aboveAncestor.raiseAll(reach[ancestor], chance)
      t.overAncestors.addAll(beliefs[ancestor], chance)
    })
    let taughtCompany = 0
    each(siblings[child], (sibling, chance) => {
      t.votes.addAll(beliefs[sibling], chance)
      t.sharpVotes.addAll(beliefs[sibling], chance * chance)
      t.bestVote.raiseAll(beliefs[sibling], chance)
      t.kinVotes.addAll(reach[sibling], chance)
      if (chance > 0.08) {
        t.ancestorVotes.addAll(entries[sibling].ancestors, chance)
        t.siblingOfSiblings.addAll(siblings[sibling], chance)
      }
      t.refutedVotes.addAll(this.refuted[sibling], chance)
      if (!settled.taught.has(sibling)) return
      taughtCompany += chance
      t.taughtVotes.addAll(beliefs[sibling], chance)
      t.taughtKinVotes.addAll(reach[sibling], chance)
    })
    for (let at = children.starts[child]; at < children.starts[child + 1]; at++) {
      t.aboveOwnChildren.addAll(entries[children.ids[at]].ancestors, children.weights[at])
    }
    return { company: sumOf(siblings[child].weights), taughtCompany }
  }
}

/** Terms compete for the root by the mean of what the first pass says of each as a candidate. */
function rootShares({ lists: { signals, signalNames }, entries }: Field): Float32Array {
  const column = signalNames.indexOf('first.root')
  const [scores, counts] = [new Float32Array(entries.length), new Float32Array(entries.length)]
  for (const { parents, rows } of entries) {
    for (let at = 0; at < rows.length - 1; at++) {
      if (rows[at] < 0) continue
      scores[parents[at]] += (signals[rows[at] * signalNames.length + column] / 255) * logRange
      counts[parents[at]]++
    }
  }
  counts.forEach((count, term) => (scores[term] /= count + 0.2))
  softmax(scores)
  return scores
}

/** How likely a term's best candidate by one signal is to be its parent. Decided terms count for more. */
function reliability(
  { lists: { signals, signalNames }, entries, settled }: Field,
  beliefs: Vector[],
  name: string,
): number {
  const column = signalNames.indexOf(name)
  let [agreed, total] = [1, 3]
  entries.forEach(({ parents, rows }, term) => {
    let [best, strength] = [-1, 0.3 * 255]
    for (let at = 0; at < rows.length - 1; at++) {
      const value = rows[at] < 0 ? 0 : signals[rows[at] * signalNames.length + column]
      if (value <= strength) continue
      best = parents[at]
      strength = value
    }
    const weight = best < 0 ? 0 : settled.taught.has(term) ? 3 : 1
    agreed += weight * weightOf(beliefs[term], best)
    total += weight
  })
  return agreed / total
}

function each({ ids, weights }: Vector, visit: (id: number, weight: number) => void): void {
  for (let at = 0; at < ids.length; at++) visit(ids[at], weights[at])
}

function dot({ ids, weights }: Vector, { values }: Accumulator): number {
  let sum = 0
  for (let at = 0; at < ids.length; at++) sum += weights[at] * values[ids[at]]
  return sum
}
