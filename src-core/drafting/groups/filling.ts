import { max, mean } from 'd3-array'
import { addTo, dot, normalise } from '../../meaning/vectors'
import { isKept, type Group } from './group-tree'
import type { Meaning } from './heading-meanings'
import { centreOf, type Level, type Member } from './level'
import { highest } from './vector-sums'

/** The mean fit from which a heading of a new top level speaks for a proposed group. */
const coveringFit = 0.04
/** The least with which a heading takes a term from another group. */
const claimingFit = 0.25
/** A heading that the curator has just written wins a near tie. */
const newcomerBonus = 0.04
/** From this cosine, two names mean the same. */
const sameNameCosine = 0.7
/** Unless the new one fits the members worse by this much, as a narrower one does. */
const sameNameLoss = 0.12

type Fit = (member: Member) => number

/** Removes the proposed groups that one of the headings speaks for. */
export function removeCovered(level: Level, headings: Group[]): void {
  const proposed = level.groups.filter((group) => !isKept(group) && level.membersOf(group).length > 0)
  const fits = headings.map((heading) => {
    const fit = fitTo(level, heading, heading.name!)
    return proposed.map((group) => mean(level.membersOf(group), fit)!)
  })
  proposed.forEach((group, at) => {
    // A heading was written for something, and most likely for the group that is nearest to it.
    if (fits.some((own) => own[at] >= coveringFit || (own[at] > 0 && own[at] === max(own))))
      level.remove(group)
  })
}

/**
 * Gives new headings their first members: the terms that they name better than their present group's name does, and all
 * those of a proposed group whose name means the same. `meanings` has that of each group's name.
 */
export function claimMembers(level: Level, headings: Group[], meanings: Map<Group, Meaning>): void {
  const fits = headings.map((heading) => fitTo(level, heading, heading.name!))
  const names = headings.map((heading) => level.vectorOf(heading.name!))
  const present = new Map<Group | undefined, Float32Array>()
  for (const group of level.groups) {
    const meaning = group.name ?? meanings.get(group)
    if (!meaning) continue
    const name = level.vectorOf(meaning)
    const cosines = names.map((other) => dot(name, other))
    const [heir] = highest(cosines, 1)
    const members = level.membersOf(group)
    const loss = mean(members, ({ vector }) => dot(vector, name) - dot(vector, names[heir])) ?? 0
    if (isKept(group) || cosines[heir] < sameNameCosine || loss > sameNameLoss) {
      present.set(group, name)
      continue
    }
    level.remove(group)
    for (const member of members) member.group = headings[heir]
    present.set(headings[heir], names[heir])
  }
  const isAlone = level.groups.length === headings.length && headings.length > 2
  for (const member of level.members) {
    const own = fits.map((fit, at) => (member.subtree.rejected.has(headings[at].id) ? -1 : fit(member)))
    const [best] = highest(own, 1)
    // Against a group's name only the cosines count, since the broader name would always take in more.
    const name = present.get(member.group)
    const isBetter = !name || dot(member.vector, names[best]) + newcomerBonus > dot(member.vector, name)
    if (isBetter && own[best] > (isAlone && !member.group ? 0 : claimingFit)) member.group = headings[best]
  }
}

/** To a heading's name and examples together. */
function fitTo(level: Level, heading: Group, meaning: Meaning): Fit {
  const [name, examples] = [level.vectorOf(meaning), level.membersOf(heading)]
  const vector = examples.length > 0 ? normalise(addTo(centreOf(examples), name)) : name
  return (member) => level.fitToName(member, vector, meaning)
}
