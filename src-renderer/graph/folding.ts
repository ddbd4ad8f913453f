import type { Hierarchy } from '@core/taxonomy/hierarchy'
import type { ConceptId } from '@core/taxonomy/model'
import { lineage, mainLink, orderedChildren } from '@core/taxonomy/tree-order'

/** A concept on show. The tree's own root has no concept: its children are the parentless ones. */
export interface Branch {
  concept?: ConceptId
  children: Branch[]
  /** How many children are not on show. */
  hidden: number
}

/** A taxonomy up to this size opens whole. */
const smallTaxonomy = 48
const pageSize = 12
/** A deeper lineage is shown from this many levels above the selection. */
const deepestLineage = 30
const deepestOverview = 8
export const mostUnfolded = 400

/** Which part of a taxonomy the graph shows. */
export class Folding {
  /** How many children each unfolded concept shows. */
  private readonly shown = new Map<ConceptId | undefined, number>()
  /** The same, for what the curator unfolded or folded by hand. It outlasts a change of selection. */
  private readonly chosen = new Map<ConceptId | undefined, number>()
  /** Children that show even beyond their parent's page. */
  private pinned = new Set<ConceptId>()
  private top?: ConceptId

  /** Folds what opened for earlier selections, unless `keepOthers`, and unfolds the way to this one. */
  reveal(hierarchy: Hierarchy, ids: ConceptId[], keepOthers: boolean): void {
    if (!keepOthers) {
      this.shown.clear()
      this.pinned = new Set()
    }
    for (const id of ids) {
      const path = lineage(hierarchy, id)
      if (id === ids[0]) this.top = path.at(-deepestLineage)
      for (const step of path.slice(-deepestLineage)) {
        this.pinned.add(step)
        if (step === id && (keepOthers || id !== ids[0])) continue
        if (!this.shown.has(step)) this.shown.set(step, pageSize)
        if (step !== id && this.chosen.get(step) === 0) this.chosen.delete(step)
      }
    }
  }

  /** Unfolds the top, and then each further level for as long as the tree `fits`. */
  unfoldLevels(hierarchy: Hierarchy, fits: (tree: Branch) => boolean): void {
    this.shown.clear()
    this.pinned = new Set()
    this.top = undefined
    const branchesOf = (tree: Branch): Branch[] =>
      tree.children.flatMap((child) =>
        child.children.length > 0 ? branchesOf(child) : child.hidden > 0 ? child : [],
      )
    this.shown.set(undefined, 2 * pageSize)
    for (let depth = 0; depth < deepestOverview; depth++) {
      const folded = branchesOf(this.tree(hierarchy))
      // A level that does not fit whole may still fit with the first few children of each.
      const fitted = [3 * pageSize, 2 * pageSize, pageSize, 6, 3, 2].some((limit) => {
        for (const { concept } of folded) this.shown.set(concept, limit)
        return fits(this.tree(hierarchy))
      })
      if (fitted && folded.length > 0) continue
      for (const { concept } of folded) this.shown.delete(concept)
      return
    }
  }

  toggle(hierarchy: Hierarchy, id: ConceptId): void {
    this.chosen.set(id, this.limit(hierarchy, id) > 0 ? 0 : pageSize)
  }

  showMore(hierarchy: Hierarchy, id: ConceptId | undefined): void {
    const limit = this.limit(hierarchy, id)
    this.chosen.set(id, limit + Math.min(4 * limit, 200))
  }

  /** Level by level, as far as the graph stays quick. Answers whether that was all of it. */
  unfoldAll(hierarchy: Hierarchy): boolean {
    let room = mostUnfolded
    const waiting = new Set<ConceptId | undefined>([undefined])
    for (const id of waiting) {
      const children = orderedChildren(hierarchy, id).slice(0, room)
      if (children.length > 0)
        this.chosen.set(
          id,
          Math.max(pageSize, 2 * children.length < room ? 2 * children.length : children.length),
        )
      for (const child of children) waiting.add(child)
      room -= children.length
      if (room <= 0) return false
    }
    return true
  }

  foldAll(hierarchy: Hierarchy): void {
    this.chosen.clear()
    this.shown.clear()
    if (hierarchy.concepts.size <= smallTaxonomy)
      for (const id of hierarchy.concepts.keys()) this.chosen.set(id, 0)
  }

  tree(hierarchy: Hierarchy): Branch {
    const root: Branch = { children: [], hidden: 0 }
    const waiting = [root]
    for (const branch of waiting) {
      const { concept } = branch
      const limit = this.limit(hierarchy, concept)
      if (limit === 0) {
        branch.hidden = hierarchy.childLinks(concept!).length
        continue
      }
      const all = this.childrenOf(hierarchy, concept)
      // A button for one more child would take the room of that child.
      const page = all.filter((id, index) => index < limit || all.length === limit + 1 || this.pinned.has(id))
      branch.children = page.map((id) => ({ concept: id, children: [], hidden: 0 }))
      branch.hidden = all.length - page.length
      for (const child of branch.children) waiting.push(child)
    }
    return root
  }

  private childrenOf(hierarchy: Hierarchy, id: ConceptId | undefined): ConceptId[] {
    if (id !== undefined)
      return orderedChildren(hierarchy, id).filter((child) => mainLink(hierarchy, child)?.parent === id)
    return this.top !== undefined && hierarchy.concepts.has(this.top)
      ? [this.top]
      : orderedChildren(hierarchy)
  }

  private limit(hierarchy: Hierarchy, id: ConceptId | undefined): number {
    const isSmall = hierarchy.concepts.size <= smallTaxonomy
    return (
      this.chosen.get(id) ??
      (isSmall ? smallTaxonomy : (this.shown.get(id) ?? (id === undefined ? pageSize : 0)))
    )
  }
}
