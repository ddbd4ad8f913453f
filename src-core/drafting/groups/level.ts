import { addTo, dot, normalise } from '../../meaning/vectors'
import { shareUnder, type TermSpace } from './group-evidence'
import { allGroups, headingsInTopLevel, isGiven, type Group, type Subtree } from './group-tree'
import type { Meaning } from './heading-meanings'
import { neighbourCount } from './neighbours'
import { dotsWith, highest, meanOf, seenFrom } from './vector-sums'

/** A subtree at one level. */
export interface Member {
  subtree: Subtree
  /** Seen from the mean of the level. */
  vector: Float32Array
  weight: number
  group?: Group
  /** Its fit to each of the level's groups, after `sort`. */
  fits: number[]
  /** By group, how strongly the curator's decisions about like terms speak for it or against it, after `sort`. */
  feedback: number[]
}

/** A fit is the cosine with the group's centre, plus these times the neighbours' vote and for being there already. */
const voteWeight = 0.25
const stayBonus = 0.08
/** Of the chance that a term is of a subject that the group's name takes in. */
const coverWeight = 0.3
/** With no better fit, a subtree is a stray. */
export const leastFit = 0.1
/** To join a group that the curator has seen, it needs more. */
const joiningFit = 0.35
/** A stray too is one that is this far from the group's centre, and has no near neighbour to speak for it. */
const leastCosine = 0.15
const leastNeighbour = 0.33
/** How many ordinary members one counts for that the curator placed by hand. */
const taughtWeight = 2
const usualNameWeight = 0.4
const clearGain = 0.05
/**
 * A decision bears on a term by what their cosine exceeds `likeCosine` by, and decisions move it only if that adds up to
 * more than `leastFeedback`: one very like term, or several. A single move is mostly that of a stray, which has no like.
 */
const leastFeedback = 0.2
const likeCosine = 0.3
/** The least fit of a subtree that is most of its group, and so has little else there to be compared with. */
const founderFit = 0.5

/** Sibling groups, and the subtrees that are to be shared among them. */
export class Level {
  readonly members: Member[]
  readonly mean: Float32Array
  /** The curator's headings make this level, so that nearly every term is meant for one of them. */
  readonly isFilled: boolean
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
    this.isFilled = groups.filter(isGiven).length >= headingsInTopLevel
    const memberOf = (subtree: Subtree): Member => {
      let { group } = subtree
      while (group && !groups.includes(group)) group = group.above
      const weight = Math.sqrt(subtree.rows.length) * (subtree.teaches ? taughtWeight : 1)
      return { subtree, vector: seenFrom(this.mean, subtree.vector), weight, group, fits: [], feedback: [] }
    }
    this.members = subtrees.map(memberOf)
    this.settled = settled.map(memberOf)
  }

  /** Settled ones included. */
  membersOf(group: Group): Member[] {
    return [...this.settled, ...this.members].filter((member) => member.group === group)
  }

  /** A name, seen as the members are. */
  vectorOf({ vector }: Meaning): Float32Array {
    return seenFrom(this.mean, vector)
  }

  /** How well a name suits a member, whatever else is in its group. */
  fitToName(member: Member, vector: Float32Array, name: Meaning): number {
    return dot(member.vector, vector) + this.coverOf(member, name)
  }

  private coverOf({ subtree }: Member, name: Meaning | undefined): number {
    return name ? coverWeight * shareUnder(this.space.evidence, subtree.rows[0], name.reach) : 0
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
        const group =
          member.fits[best] >= this.neededFit(member, this.groups[best]) ? this.groups[best] : undefined
        if (group === member.group || this.holds(member, group)) return
        moved = true
        // Two neighbours that move at once could change places for ever.
        if (round < 2 || !group || !member.group || (at + round) % 2 === 0) member.group = group
      })
    }
  }

  private neededFit({ subtree }: Member, group: Group | undefined): number {
    if (subtree.rejected.size > 0) return leastFit
    // The members of a dissolved group must not scatter into groups that merely come next.
    if (this.isShown && !subtree.group && !group?.isNew) return joiningFit
    return this.isFilled ? 0 : leastFit
  }

  /** A term that the curator has seen in a group leaves it only for a clear gain, and one that a decision brought about. */
  private holds(member: Member, rival: Group | undefined): boolean {
    const { group, fits, feedback, subtree } = member
    if (!group || !this.isShown || group.isNew || !subtree.group || subtree.rejected.has(group.id))
      return false
    if (!rival) return true
    const [from, to] = [group, rival].map((each) => this.groups.indexOf(each))
    if (!rival.isNew && feedback[to] <= feedback[from]) return true
    // One that its group's name plainly takes in needs more persuading.
    const plainness = rival.isNew ? 0 : this.coverOf(member, group.name)
    return fits[to] < fits[from] + clearGain + plainness
  }

  /** Like terms that the curator put into a group speak for it, and those that were taken out against it. */
  private feedbackFor(member: Member, teachers: Member[]): number[] {
    const [pulls, pushes] = [0, 1].map(() => this.groups.map(() => -leastFeedback))
    for (const teacher of teachers) {
      const likeness = dot(member.vector, teacher.vector) - likeCosine
      if (likeness <= 0 || teacher === member) continue
      this.groups.forEach((group, at) => {
        if (teacher.subtree.teaches && teacher.group === group) pulls[at] += likeness
        if (teacher.subtree.rejected.has(group.id)) pushes[at] += likeness
      })
    }
    return pulls.map((pull, at) => Math.min(0.4, Math.max(0, pull)) - Math.min(0.1, Math.max(0, pushes[at])))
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
      if (group.name)
        addTo(sums[at], this.vectorOf(group.name), 1 + nameWeight * Math.sqrt(dot(sums[at], sums[at])))
    })
    const squares = sums.map((sum) => dot(sum, sum))
    const { rows, cosines } = space.evidence.neighbours
    const teachers = [...members, ...this.settled].filter(
      ({ subtree }) => subtree.teaches || subtree.rejected.size > 0,
    )
    const teacherAt = new Map(teachers.map((teacher) => [teacher.subtree.rows[0], teacher]))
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
      }
      const first = subtree.rows[0] * neighbourCount
      for (let at = first; at < first + neighbourCount; at++) vote(rows[at], cosines[at])
      for (const [row, probability] of subtree.likelyParents) vote(row, 3 * probability)
      const near = Array.from(rows.subarray(first, first + neighbourCount), (row) => teacherAt.get(row) ?? [])
      member.feedback = this.feedbackFor(member, near.flat())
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
        const cover = this.coverOf(member, group.name)
        if (cosine + cover < leastCosine && isAlone && !this.isFilled) return Math.min(cosine, leastFit / 2)
        return (
          cosine + cover + member.feedback[at] + (voteWeight * votes[at]) / voters + (own > 0 ? stayBonus : 0)
        )
      })
    }
  }
}

export function centreOf(members: Member[]): Float32Array {
  return normalise(meanOf(members.map(({ vector }) => vector)))
}
