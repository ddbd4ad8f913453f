import type { Decisions } from '../decisions'

/**
 * The decisions without the proposed groups that the curator has not touched. A re-ranking keeps the groups that it
 * is given, so those of an answer that was taken back would otherwise outlive it.
 */
export function withoutUntouchedGroups(decisions: Decisions): Decisions {
  const { accepted, rejected, groups = [] } = decisions
  const byId = new Map(groups.map((group) => [group.id, group]))
  const kept = new Set([
    ...[...accepted, ...rejected].flatMap(({ child, parent }) => [child, parent]),
    ...groups.flatMap(({ id, proposed }) => (proposed ? [] : id)),
  ])
  for (const id of kept) kept.add(byId.get(id)?.parent ?? id)
  return { ...decisions, groups: groups.filter(({ id }) => kept.has(id)) }
}
