import type { ElementDefinition, StylesheetJson } from 'cytoscape'
import { dashes, type Appearance } from './appearance'
import { pointsOf, sideDrop, type Box, type Curve, type Drawing } from './drawing'
import { labelFont } from './labels'
import type { Selection } from './marks'

const font = { 'font-family': labelFont.family, 'min-zoomed-font-size': 5 }

// Cytoscape's types do not admit `data()` for most properties, although it does.
export const stylesheet = [
  { selector: 'core', style: { 'active-bg-opacity': 0 } },
  {
    selector: 'node',
    style: {
      ...font,
      shape: 'round-rectangle',
      'corner-radius': 'data(radius)',
      width: 'data(width)',
      height: 'data(height)',
      label: 'data(text)',
      'font-size': 'data(fontSize)',
      'text-valign': 'center',
      color: 'data(ink)',
      'background-color': 'data(fill)',
      'border-color': 'data(border)',
      'border-width': 'data(borderWidth)',
      'border-style': 'data(line)',
      'overlay-opacity': 0,
    },
  },
  { selector: 'node.target', style: { 'border-width': 3, 'border-style': 'solid' } },
  { selector: 'node:grabbed', style: { opacity: 0.75 } },
  {
    selector: 'edge',
    style: {
      ...font,
      'curve-style': 'unbundled-bezier',
      'source-endpoint': 'data(departure)',
      'target-endpoint': 'data(arrival)',
      'edge-distances': 'endpoints',
      'control-point-weights': 'data(weights)',
      'control-point-distances': 'data(distances)',
      width: 'data(width)',
      'line-color': 'data(colour)',
      'line-style': 'data(lineStyle)',
      'line-dash-pattern': 'data(dashes)',
      'target-label': 'data(sign)',
      'target-text-offset': 'data(signOffset)',
      'font-size': 10,
      'font-weight': 700,
      color: 'data(ink)',
      'text-background-color': 'data(signFill)',
      'text-background-opacity': 1,
      'text-background-padding': 1.5,
      'text-background-shape': 'round-rectangle',
      'overlay-opacity': 0,
    },
  },
] as unknown as StylesheetJson

function isSelectedCurve({ link }: Curve, selected?: Selection): boolean {
  return (
    link !== undefined && link.child === selected?.concept && link.parent === (selected.parent ?? link.parent)
  )
}

export function fontSizeOf({ role }: Box): number {
  return role === 'fold' ? labelFont.size - 1.5 : labelFont.size
}

export function radiusOf({ role, height }: Box): number {
  return role === 'concept' ? 5 : height / 2
}

/** How far before the child a link's sign stands. */
export function signOffset(sign: string, { isSide }: Curve): number {
  return (isSide ? 22 : 5) + signWidth(sign) / 2
}

export function signWidth(sign: string): number {
  return 8 + 5 * sign.length
}

export function elementsOf(
  { boxes, curves }: Drawing,
  look: Appearance,
  selected?: Selection,
  isDraggable = false,
): ElementDefinition[] {
  const isSelected = ({ concept }: Box): boolean =>
    selected?.many?.has(concept!) ?? concept === selected?.concept
  const nodes = boxes.map((box): ElementDefinition => {
    const { key, x, y, text, width, height } = box
    const data = { id: key, text, width, height, fontSize: fontSizeOf(box), radius: radiusOf(box) }
    return {
      group: 'nodes',
      position: { x, y },
      pannable: box.role !== 'concept' || !isDraggable,
      grabbable: box.role === 'concept' && isDraggable,
      data: { ...data, ...look.box(box, isSelected(box)) },
    }
  })
  const edges = curves.map((drawn): ElementDefinition => {
    const isChosen = isSelectedCurve(drawn, selected)
    const curve = isChosen ? { ...drawn, forkY: undefined } : drawn
    const { line, ...rest } = look.curve(curve, isChosen)
    const { start } = pointsOf(curve)
    return {
      group: 'edges',
      data: {
        id: curve.key,
        source: curve.from.key,
        target: curve.to.key,
        ...rest,
        // No-break spaces widen the badge around a narrow sign.
        sign: rest.sign && `\u00a0${rest.sign}\u00a0`,
        ...controlPoints(curve),
        lineStyle: line === 'solid' ? 'solid' : 'dashed',
        dashes: dashes[line === 'solid' ? 'dashed' : line],
        signOffset: signOffset(rest.sign, curve),
        departure: `${start.x - curve.from.x}px ${start.y - curve.from.y}px`,
        arrival: `-50% ${curve.isSide ? sideDrop : 0}px`,
      },
    }
  })
  return [...nodes, ...edges]
}

/** Cytoscape places a control point by its share along the straight line, and its distance from it. */
function controlPoints(curve: Curve): { weights: number[]; distances: number[] } {
  const { start, bend, first, second, end } = pointsOf(curve)
  const [dx, dy] = [end.x - start.x, end.y - start.y]
  const length = Math.hypot(dx, dy) || 1
  const offsets = [bend, first, second].map(({ x, y }) => [x - start.x, y - start.y])
  return {
    weights: offsets.map(([x, y]) => (x * dx + y * dy) / length ** 2),
    distances: offsets.map(([x, y]) => (y * dx - x * dy) / length),
  }
}
