import type { Hierarchy } from '../hierarchy'
import type { Concept } from '../model'
import { quoted, type Fix } from './finding'
import { isUntidy } from './white-space'

export function placeOf(hierarchy: Hierarchy, { id }: Concept): string {
  const [link] = hierarchy.parentLinks(id)
  return link ? ` under ${quoted(hierarchy.label(link.parent))}` : ''
}

/** A merge keeps the concept that others may refer to, else the one with the most children, else the tidy label. */
export function keeperFirst(hierarchy: Hierarchy, concepts: Concept[]): Concept[] {
  return concepts
    .map((concept) => ({
      concept,
      published: Number(concept.published ?? false),
      children: hierarchy.childLinks(concept.id).length,
      untidy: Number(isUntidy(concept.label)),
    }))
    .sort((a, b) => b.published - a.published || b.children - a.children || a.untidy - b.untidy)
    .map(({ concept }) => concept)
}

/** Concepts of one label are surely the same only if they stand in the same place, or nowhere, and are not defined apart. */
export function areTwins(hierarchy: Hierarchy, concepts: Concept[]): boolean {
  const places = concepts
    .filter(({ id, top }) => top || hierarchy.hasChildren(id) || hierarchy.parentLinks(id).length > 0)
    .map(({ id }) =>
      JSON.stringify(
        hierarchy
          .parentLinks(id)
          .map(({ parent }) => parent)
          .sort(),
      ),
    )
  const definitions = concepts.flatMap(({ definition }) => definition ?? [])
  return new Set(places).size <= 1 && new Set(definitions).size <= 1
}

/** The first concept survives, and the button says which that is. */
export function merging(hierarchy: Hierarchy, [keeper, ...others]: Concept[], routine: boolean): Fix {
  const isTold = others.every(({ label }) => label !== keeper.label)
  const place = placeOf(hierarchy, keeper)
  const isToldByPlace = !isTold && others.every((other) => placeOf(hierarchy, other) !== place)
  return {
    label: `Merge into ${isToldByPlace ? `the one${place || ' without a parent'}` : quoted(keeper.label)}`,
    edit: { type: 'mergeAll', concepts: others.map(({ id }) => id), into: keeper.id },
    routine,
  }
}
