import { dot, normalise } from '../../meaning/vectors'
import type { TermSpace } from './group-evidence'
import { allGroups, isKept, type Group, type Subtree } from './group-tree'
import { neighbourCount } from './neighbours'
import { addTo, dotsWith, highest, meanOf, seenFrom } from './vector-sums'

/** A subtree at one level. */
export interface Member {
  subtree: Subtree
  /** Seen from the mean of the level. */
  vector: Float32Array
  weight: number
  group?: Group
  /** Its fit to each of the level's groups, after `sort`. */
  fits: number[]
  /** The curator took a neighbour of it out of its group. */
  isDisputed?: boolean
}

/** A fit is the cosine with the group's centre, plus these times the neighbours' vote and for being there already. */
const voteWeight = 0.25
const stayBonus = 0.08
/** With no better fit, a subtree is a stray. */
export const leastFit = 0.1
/** So is one that is this far from the group's centre, and has no near neighbour to speak for it. */
const leastCosine = 0.2
const leastNeighbour = 0.33
/** How many ordinary members one counts for that the curator placed by hand. */
const taughtWeight = 3
const usualNameWeight = 0.4
const clearGain = 0.08
/** The least fit of a subtree that is most of its group, and so has little else there to be compared with. */
const founderFit = 0.5

/** Sibling groups, and the subtrees that are to be shared among them. */
export class Level {
  readonly members: Member[]
  readonly mean: Float32Array
  private readonly settled: Member[]

  constructor(
    readonly space: TermSpace,
    public groups: Group[],
    subtrees: Subtree[],
    /** Whether the curator has seen these groups. */
    private readonly isShown = false,
  ) {
    const settled = allGroups(groups).flatMap((group) => group.settled.filter(({ rows }) => rows.length > 0))
    this.mean = meanOf([...subtrees, ...settled].map(({ vector }) => vector))
    const memberOf = (subtree: Subtree): Member => {
      let { group } = subtree
      while (group && !groups.includes(group)) group = group.above
      const weight = Math.sqrt(subtree.rows.length) * (subtree.teaches ? taughtWeight : 1)
      return { subtree, vector: seenFrom(this.mean, subtree.vector), weight, group, fits: [] }
    }
    this.members = subtrees.map(memberOf)
    this.settled = settled.map(memberOf)
  }

  /** Settled ones included. */
  membersOf(group: Group): Member[] {
    return [...this.settled, ...this.members].filter((member) => member.group === group)
  }

  /** The meaning of a group's name, seen as its members are. */
  nameOf({ name }: Group): Float32Array | undefined {
    return name && seenFrom(this.mean, name)
  }

  remove(group: Group): void {
    this.groups = this.groups.filter((other) => other !== group)
    for (const member of this.members) if (member.group === group) member.group = undefined
  }

  /**
   * Moves each member to the group that it fits best, until none moves. `nameWeight` is what a group's name counts
   * for beside all its members together.
   */
  sort(nameWeight = usualNameWeight): void {
    // In a long list, one step after each decision is enough.
    const mostRounds = this.members.length <= 500 ? 8 : this.isShown ? 1 : 5
    for (let round = 0, moved = true; moved && round < mostRounds; round++) {
      this.measureFits(nameWeight)
      moved = false
      this.members.forEach((member, at) => {
        const [best] = highest(member.fits, 1)
        const group = member.fits[best] >= leastFit ? this.groups[best] : undefined
        if (group === member.group || this.holds(member, group)) return
        moved = true
        // Two neighbours that move at once could change places for ever.
        if (round < 2 || !group || !member.group || (at + round) % 2 === 0) member.group = group
      })
    }
  }

  /** A term that the curator has seen in a group leaves it only for a clear gain, and one that a decision brought about. */
  private holds({ group, fits, subtree, isDisputed }: Member, rival: Group | undefined): boolean {
    if (!group || !this.isShown || group.isNew || !subtree.group || subtree.rejected.has(group.id))
      return false
    if (!rival || !(isDisputed || isKept(rival))) return true
    return fits[this.groups.indexOf(rival)] < fits[this.groups.indexOf(group)] + clearGain
  }

  measureFits(nameWeight = usualNameWeight, measured = this.members): void {
    const { groups, members, space } = this
    const places = new Map(groups.map((group, at) => [group, at]))
    const sums = groups.map(() => new Float32Array(this.mean.length))
    const sizes = groups.map(() => 0)
    const memberAt = new Map<number, Member>()
    for (const member of [...members, ...this.settled]) {
      for (const row of member.subtree.rows) memberAt.set(row, member)
      if (!member.group) continue
      addTo(sums[places.get(member.group)!], member.vector, member.weight)
      sizes[places.get(member.group)!] += member.subtree.rows.length
    }
    groups.forEach((group, at) => {
      const name = this.nameOf(group)
      if (name) addTo(sums[at], name, 1 + nameWeight * Math.sqrt(dot(sums[at], sums[at])))
    })
    const squares = sums.map((sum) => dot(sum, sum))
    const { rows, cosines } = space.evidence.neighbours
    for (const member of measured) {
      const { subtree, vector } = member
      const votes = groups.map(() => 0)
      let voters = 0.5
      const vote = (row: number, weight: number): void => {
        const other = memberAt.get(row)
        if (!other || other === member) return
        const say = weight * (other.subtree.teaches ? taughtWeight : 1)
        voters += say
        if (other.group) votes[places.get(other.group)!] += say
        if (other.subtree.rejected.size === 0) return
        if (member.group && other.subtree.rejected.has(member.group.id)) member.isDisputed = true
        groups.forEach(({ id }, at) => other.subtree.rejected.has(id) && (votes[at] -= weight * taughtWeight))
      }
      const first = subtree.rows[0] * neighbourCount
      for (let at = first; at < first + neighbourCount; at++) vote(rows[at], cosines[at])
      for (const [row, probability] of subtree.likelyParents) vote(row, 3 * probability)
      const isAlone =
        cosines[first] < 0.5 && dot(subtree.vector, space.terms[Math.max(0, rows[first])]) < leastNeighbour
      const products = dotsWith(vector, sums)
      member.fits = groups.map((group, at) => {
        if (subtree.rejected.has(group.id)) return -Infinity
        // A member is left out of its own group's centre.
        const own = group === member.group ? member.weight : 0
        const product = products[at]
        const cosine =
          (product - own) / Math.sqrt(Math.max(1e-3, squares[at] - 2 * own * product + own * own))
        if (own > 0 && subtree.rows.length * 2 > sizes[at] && (this.isShown || subtree.rows.length > 1))
          return Math.max(founderFit, cosine + stayBonus)
        if (cosine < leastCosine && isAlone) return Math.min(cosine, leastFit / 2)
        return cosine + (voteWeight * votes[at]) / voters + (own > 0 ? stayBonus : 0)
      })
    }
  }
}

export function centreOf(members: Member[]): Float32Array {
  return normalise(meanOf(members.map(({ vector }) => vector)))
}
