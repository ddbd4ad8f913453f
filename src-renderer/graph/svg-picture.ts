import { Appearance, dashes } from './appearance'
import { pointsOf, type Drawing, type Point } from './drawing'
import { fontSizeOf, radiusOf, signOffset, signWidth } from './elements'
import { labelFont } from './labels'

const padding = 20

function element(name: string, attributes: Record<string, string | number>, text = ''): SVGElement {
  const created = document.createElementNS('http://www.w3.org/2000/svg', name)
  for (const [key, value] of Object.entries(attributes)) created.setAttribute(key, String(value))
  // XML cannot hold control characters.
  created.textContent = text.replace(/\p{Cc}/gu, ' ')
  return created
}

export function svgPicture({ boxes, curves }: Drawing): string {
  const look = new Appearance()
  const extreme = (pick: typeof Math.min, side: number, axis: 'x' | 'y', size: 'width' | 'height'): number =>
    boxes.reduce((most, box) => pick(most, box[axis] + (side * box[size]) / 2), -side * Infinity) +
    side * padding
  const [x, y] = [extreme(Math.min, -1, 'x', 'width'), extreme(Math.min, -1, 'y', 'height')]
  const [width, height] = [extreme(Math.max, 1, 'x', 'width') - x, extreme(Math.max, 1, 'y', 'height') - y]

  const svg = element('svg', {
    width,
    height,
    viewBox: `${x} ${y} ${width} ${height}`,
    'font-family': labelFont.family,
    'text-anchor': 'middle',
  })
  svg.append(element('rect', { x, y, width, height, fill: look.colour('canvas') }))
  for (const curve of curves) {
    const { colour, width, line, sign, signFill, ink } = look.curve(curve, false)
    const { start, bend, first, second, end } = pointsOf(curve)
    const [origin, ...spline] = [
      start,
      bend,
      halfway(bend, first),
      first,
      halfway(first, second),
      second,
      end,
    ].map(({ x, y }) => `${x},${y}`)
    const d = `M${origin} Q${spline.join(' ')}`
    svg.append(
      element('path', {
        d,
        fill: 'none',
        stroke: colour,
        'stroke-width': width,
        'stroke-dasharray': dashes[line].join() || 'none',
      }),
    )
    if (!sign) continue
    const centre = { x: end.x - signOffset(sign, curve), y: end.y }
    const badge = { x: centre.x - signWidth(sign) / 2, y: centre.y - 6.5, width: signWidth(sign), height: 13 }
    svg.append(
      element('rect', { ...badge, rx: 3, fill: signFill }),
      element(
        'text',
        { x: centre.x, y: centre.y + 3.5, fill: ink, 'font-size': 10, 'font-weight': 700 },
        sign,
      ),
    )
  }
  for (const box of boxes) {
    const { fill, border, line, ink } = look.box(box, false)
    const frame = {
      x: box.x - box.width / 2,
      y: box.y - box.height / 2,
      width: box.width,
      height: box.height,
    }
    svg.append(
      element('rect', {
        ...frame,
        rx: radiusOf(box),
        fill,
        stroke: border,
        'stroke-dasharray': dashes[line].join() || 'none',
      }),
      element('text', { x: box.x, y: box.y + 4, fill: ink, 'font-size': fontSizeOf(box) }, box.text),
    )
  }
  return new XMLSerializer().serializeToString(svg)
}

function halfway(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }
}
