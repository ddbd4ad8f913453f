import { extent, least, max, sort } from 'd3-array'
import { hierarchy as treeOf, tree } from 'd3-hierarchy'
import type { Hierarchy } from '@core/taxonomy/hierarchy'
import type { ConceptId, Link } from '@core/taxonomy/model'
import { grouped } from '@core/wording'
import type { Branch } from './folding'
import { fitLabel } from './labels'
import { secondParentMark, type Mark } from './marks'

export interface Point {
  x: number
  y: number
}

/** A box, by its centre: a concept, the button that folds it, or the button for more of its children. */
export interface Box extends Point {
  key: string
  role: 'concept' | 'fold' | 'more'
  concept?: ConceptId
  text: string
  width: number
  height: number
  mark?: Mark
}

/** A curve from the right of a parent's last box to the left of a child's. */
export interface Curve {
  key: string
  from: Box
  to: Box
  link?: Link
  mark: Mark
  /** It is not the child's place in the tree, and arrives lower down so as not to hide the link that is. */
  isSide?: boolean
  /** The height at which it leaves the curve of a nearer sibling, if it does not come all the way from the parent. */
  forkY?: number
}

/** What the canvas and the saved picture both show. */
export interface Drawing {
  boxes: Box[]
  curves: Curve[]
}

export interface Marker {
  linkMark(link: Link): Mark
  conceptMark?(id: ConceptId): Mark | undefined
}

const rowHeight = 30
const columnGap = 56
export const sideDrop = 9
/** A child further than this from its parent's row is reached by a fork. */
const furthestWhole = 4 * rowHeight

export function boxKey(role: Box['role'], concept?: ConceptId): string {
  return `${role}:${concept ?? ''}`
}

/** A tidy left-to-right tree (Reingold and Tilford), with a column a level. */
export function draw(hierarchy: Hierarchy, shown: Branch, marker: Marker): Drawing {
  type Item = Branch & { moreOf?: Branch }
  const childrenOf = (item: Item): Item[] =>
    item.children.length > 0 && item.hidden > 0
      ? [...item.children, { children: [], hidden: 0, moreOf: item }]
      : item.children
  const layout = tree<Item>()
    .nodeSize([rowHeight, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.3))
  const nodes = layout(treeOf<Item>(shown, childrenOf)).descendants().slice(1)

  const rows = new Map(nodes.map((node) => [node, boxesOf(hierarchy, node.data, node.x, marker)]))
  const columnWidths: number[] = [0]
  for (const [{ depth }, boxes] of rows) {
    columnWidths[depth] = Math.max(columnWidths[depth] ?? 0, rightOf(boxes.at(-1)!).x + columnGap)
  }
  const columnStarts = [0]
  for (const width of columnWidths) columnStarts.push(columnStarts.at(-1)! + width)
  for (const [{ depth }, boxes] of rows) for (const box of boxes) box.x += columnStarts[depth]

  const ofConcept = new Map([...rows].map(([node, boxes]) => [node.data.concept, boxes]))
  const curves: Curve[] = []
  const connect = (from: Box[], [to]: Box[], mark: Mark, link?: Link, isSide?: boolean): void => {
    curves.push({
      key: JSON.stringify([from.at(-1)!.key, to.key]),
      from: from.at(-1)!,
      to,
      mark,
      link,
      isSide,
    })
  }
  for (const [{ data, parent }, boxes] of rows) {
    const above = rows.get(parent!)
    if (data.concept === undefined) {
      if (above) connect(above, boxes, { line: 'dotted', width: 1 })
      continue
    }
    for (const link of hierarchy.parentLinks(data.concept)) {
      const from = ofConcept.get(link.parent)
      const mark = marker.linkMark(link)
      const isSide = from !== above
      if (from) connect(from, boxes, isSide ? { ...mark, ...secondParentMark } : mark, link, isSide)
    }
  }
  forkFarCurves(curves)
  return { boxes: [...rows.values()].flat(), curves }
}

/** A large family shares one trunk. Hundreds of whole curves would make a rope, and be slow to draw. */
function forkFarCurves(curves: Curve[]): void {
  const lastTurns = new Map<string, number>()
  const rise = ({ from, to }: Curve): number => to.y - from.y
  for (const curve of sort(curves, (each) => Math.abs(rise(each)))) {
    if (curve.isSide) continue
    const side = `${rise(curve) > 0} ${curve.from.key}`
    if (Math.abs(rise(curve)) > furthestWhole) curve.forkY = lastTurns.get(side)
    const { first, second } = pointsOf(curve)
    lastTurns.set(side, (first.y + second.y) / 2)
  }
}

export function sizeOf({ boxes }: Drawing): { width: number; height: number } {
  const [top = 0, bottom = 0] = extent(boxes, ({ y }) => y)
  return { width: max(boxes, (box) => rightOf(box).x) ?? 0, height: bottom - top + rowHeight }
}

/** The next concept down a column, or up it. */
export function neighbourOf({ boxes }: Drawing, id: ConceptId, by: 1 | -1): ConceptId | undefined {
  const from = boxes.find(({ key }) => key === boxKey('concept', id))
  if (!from) return undefined
  const isInColumn = ({ x, width }: Box): boolean => Math.abs(x - width / 2 - (from.x - from.width / 2)) < 1
  const beyond = boxes.filter((box) => box.role === 'concept' && isInColumn(box) && (box.y - from.y) * by > 0)
  return least(beyond, ({ y }) => y * by)?.concept
}

/** The boxes of one row, starting at x = 0. */
function boxesOf(hierarchy: Hierarchy, item: Branch & { moreOf?: Branch }, y: number, marker: Marker): Box[] {
  const box = (role: Box['role'], concept: ConceptId | undefined, label: string, left: number): Box => {
    const { text, width: textWidth } = fitLabel(label)
    const height = role === 'fold' ? 18 : 23
    const width = Math.max(height, textWidth + (role === 'fold' ? 8 : 18))
    return { key: boxKey(role, concept), role, concept, text, x: left + width / 2, y, width, height }
  }
  if (item.moreOf) return [box('more', item.moreOf.concept, `${grouped(item.moreOf.hidden)} more…`, 0)]
  const id = item.concept!
  const mark = marker.conceptMark?.(id)
  const main = { ...box('concept', id, `${mark?.sign ?? ''} ${hierarchy.label(id)}`.trim(), 0), mark }
  if (item.children.length + item.hidden === 0) return [main]
  return [main, box('fold', id, item.children.length > 0 ? '−' : `+${grouped(item.hidden)}`, main.width + 3)]
}

function rightOf({ x, y, width }: Box): Point {
  return { x: x + width / 2, y }
}

/**
 * A curve runs level to its `bend`, and turns only in the gap between columns, clear of every box. The three inner
 * points control a quadratic spline, which passes halfway between them.
 */
export function pointsOf({
  from,
  to,
  isSide,
  forkY,
}: Curve): Record<'start' | 'bend' | 'first' | 'second' | 'end', Point> {
  const end = { x: to.x - to.width / 2, y: to.y + (isSide ? sideDrop : 0) }
  const reach = columnGap / 2
  const second = { x: end.x - reach, y: end.y }
  if (forkY !== undefined) {
    const onTrunk = (y: number): Point => ({ x: second.x, y })
    const step = Math.sign(end.y - forkY)
    const first = onTrunk(end.y - step * 2 * rowHeight)
    return { start: onTrunk(forkY), bend: onTrunk(forkY + step), first, second, end }
  }
  const start = rightOf(from)
  const bend = { x: Math.max(start.x + 1, end.x - columnGap), y: start.y }
  return { start, bend, first: { x: bend.x + reach, y: start.y }, second, end }
}
