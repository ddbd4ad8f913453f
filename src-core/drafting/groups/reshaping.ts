import { dot } from '../../meaning/vectors'
import type { Encoder } from '../../meaning/encoder'
import type { JobContext } from '../../runtime/context'
import type { Hierarchy } from '../../taxonomy/hierarchy'
import type { ConceptId } from '../../taxonomy/model'
import { nameKey } from '../../taxonomy/names'
import { gatherGroupEvidence, spaceOf } from './group-evidence'
import { Level, type Member } from './level'
import { chooseName, namesOf, partition } from './proposing'
import { meanOf, spread } from './vector-sums'

/** One of the groups that a split would give, with its members from the most typical to the least. */
export interface GroupPart {
  label: string
  otherNames: string[]
  members: ConceptId[]
}

export interface Reshaping {
  hierarchy: Hierarchy
  encoder: Encoder
}

/** Cuts a concept's children into `parts` named groups, or into two to four, as suits them. */
export async function splitGroup(
  { hierarchy, encoder }: Reshaping,
  id: ConceptId,
  parts: number | undefined,
  context: JobContext,
): Promise<GroupPart[]> {
  const children = hierarchy.childLinks(id).map(({ child }) => child)
  const level = await levelOf({ hierarchy, encoder }, children, context)
  const most = Math.min(children.length, parts ?? Math.max(2, Math.min(4, Math.floor(children.length / 6))))
  const taken = takenNames(hierarchy)
  return partition(level, level.members, Math.min(most, parts ?? 2), most).map((members, at) => ({
    label: `${hierarchy.ownLabel(id)} ${at + 1}`,
    otherNames: [],
    ...chooseName(namesOf(level, members), taken),
    members: typicalFirst(members),
  }))
}

/** Names for a new group of these concepts, best first. None is in use. */
export async function suggestNames(
  { hierarchy, encoder }: Reshaping,
  members: ConceptId[],
  context: JobContext,
): Promise<string[]> {
  const inside = new Set(members.flatMap((id) => [...hierarchy.subtree(id)]))
  const others = [...hierarchy.concepts.keys()].filter((id) => !inside.has(id) && !hierarchy.hasChildren(id))
  const chosen = spread(members, 100)
  const level = await levelOf({ hierarchy, encoder }, [...chosen, ...spread(others, 100)], context)
  const taken = takenNames(hierarchy)
  const names = namesOf(level, level.members.slice(0, chosen.length)).filter(
    ({ label }) => !taken.has(nameKey(label)),
  )
  const choice = chooseName(names, taken)
  return choice ? [choice.label, ...choice.otherNames] : []
}

/** A level whose members are the subtrees of these concepts, in order. */
async function levelOf(
  { hierarchy, encoder }: Reshaping,
  tops: ConceptId[],
  context: JobContext,
): Promise<Level> {
  const each = Math.max(1, Math.floor(1000 / tops.length))
  const subtrees = tops.map((id) => spread([...hierarchy.subtree(id)], each))
  const concepts = [...new Set(subtrees.flat())].map((id) => ({
    ...hierarchy.concepts.get(id)!,
    documentCount: hierarchy.estimates.get(id)?.documentCount,
  }))
  const { language } = hierarchy.metadata
  const space = spaceOf(await gatherGroupEvidence({ concepts, language, encoder }, context))
  return new Level(
    space,
    [],
    subtrees.map((ids) => {
      const rows = ids.map((id) => space.rowOf.get(id)!)
      const vector = meanOf(rows.map((row) => space.terms[row]))
      return { id: ids[0], rows, vector, rejected: new Set(), likelyParents: [] }
    }),
  )
}

function takenNames({ concepts, retired }: Hierarchy): Set<string> {
  return new Set([...concepts.values(), ...retired.values()].map(({ label }) => nameKey(label)))
}

function typicalFirst(members: Member[]): ConceptId[] {
  const centre = meanOf(members.map(({ vector }) => vector))
  return members
    .map(({ subtree, vector }) => ({ id: subtree.id, cosine: dot(vector, centre) }))
    .sort((a, b) => b.cosine - a.cosine)
    .map(({ id }) => id)
}
