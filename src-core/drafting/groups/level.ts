import { dot, normalise } from '../../meaning/vectors'
import type { TermSpace } from './group-evidence'
import { allGroups, type Group, type Subtree } from './group-tree'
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

/** Sibling groups, and the subtrees that are to be shared among them. */
export class Level {
  readonly members: Member[]
  readonly mean: Float32Array
  private readonly settled: Member[]

  constructor(
    readonly space: TermSpace,
    public groups: Group[],
    subtrees: Subtree[],
    /** By how much another place must be better for a member to move. */
    private readonly inertia = 0,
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
    const mostRounds = this.members.length <= 500 ? 8 : this.inertia > 0 ? 1 : 5
    for (let round = 0, moved = true; moved && round < mostRounds; round++) {
      this.measureFits(nameWeight)
      moved = false
      this.members.forEach((member, at) => {
        const [best] = highest(member.fits, 1)
        const group = member.fits[best] >= leastFit ? this.groups[best] : undefined
        const present = member.group && member.fits[this.groups.indexOf(member.group)]
        if (
          group === member.group ||
          (present && present + this.inertia > Math.max(leastFit, member.fits[best]))
        )
          return
        moved = true
        // Two neighbours that move at once could change places for ever.
        if (round < 2 || !group || !member.group || (at + round) % 2 === 0) member.group = group
      })
    }
  }

  measureFits(nameWeight = usualNameWeight, measured = this.members): void {
    const { groups, members, space } = this
    const places = new Map(groups.map((group, at) => [group, at]))
    const sums = groups.map(() => new Float32Array(this.mean.length))
    const memberAt = new Map<number, Member>()
    for (const member of [...members, ...this.settled]) {
      for (const row of member.subtree.rows) memberAt.set(row, member)
      if (member.group) addTo(sums[places.get(member.group)!], member.vector, member.weight)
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
        if (cosine < leastCosine && isAlone) return Math.min(cosine, leastFit / 2)
        return cosine + (voteWeight * votes[at]) / voters + (own > 0 ? stayBonus : 0)
      })
    }
  }
}

export function centreOf(members: Member[]): Float32Array {
  return normalise(meanOf(members.map(({ vector }) => vector)))
}
