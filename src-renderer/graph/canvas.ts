import cytoscape, { type Core, type EventObject } from 'cytoscape'
import { max, min } from 'd3-array'
import { Appearance } from './appearance'
import { boxKey, type Box, type Curve, type Drawing } from './drawing'
import { followDrags, type BoxDragging } from './box-dragging'
import { elementsOf, stylesheet } from './elements'
import type { Selection } from './marks'

export interface CanvasEvents {
  onbox(box: Box, event: MouseEvent): void
  oncurve(curve: Curve): void
  /** The concepts inside a frame that was drawn with Shift. */
  onframe?(boxes: Box[]): void
  dragging?: BoxDragging
}

const margin = 28
const smallestReadable = 0.65
const largestPicture = 16_000

/** Keeps Cytoscape in step with a drawing, touching only what differs. */
export class Canvas {
  private readonly cy: Core
  private boxes = new Map<string, Box>()
  private curves = new Map<string, Curve>()
  private drawn = new Map<string, string>()
  /** The box that was just clicked, which must stay under the pointer. */
  private anchor?: string

  constructor(
    container: HTMLElement,
    private readonly events: CanvasEvents,
  ) {
    this.cy = cytoscape({
      container,
      style: stylesheet,
      layout: { name: 'preset' },
      minZoom: 0.03,
      maxZoom: 2.5,
      // Labels are drawn from textures, which blur at one pixel a point.
      pixelRatio: Math.max(1.5, devicePixelRatio),
      userZoomingEnabled: false,
      boxSelectionEnabled: events.onframe !== undefined,
      autounselectify: true,
    })
    this.cy.on('tap cxttapstart', 'node, edge', ({ target, type, originalEvent }: EventObject) => {
      const box = this.boxes.get(target.id())
      if (!box) return events.oncurve(this.curves.get(target.id())!)
      if (type !== 'tap' && box.role !== 'concept') return
      this.anchor = boxKey('concept', box.concept)
      events.onbox(box, originalEvent)
    })
    let framed: Box[] = []
    this.cy.on('box', 'node', ({ target }) => {
      if (framed.push(this.boxes.get(target.id())!) > 1) return
      queueMicrotask(() => {
        events.onframe?.(framed.filter(({ role }) => role === 'concept'))
        framed = []
      })
    })
    if (events.dragging) followDrags(this.cy, () => this.boxes, events.dragging)
    this.cy.on('mouseover mouseout', 'node, edge', ({ type }) => {
      container.style.cursor = type === 'mouseover' ? 'pointer' : ''
    })
    container.addEventListener('wheel', (event) => this.onWheel(event), { passive: false })
  }

  destroy(): void {
    this.cy.destroy()
  }

  show(drawing: Drawing, selected?: Selection): void {
    const shift = this.drift(drawing)
    const elements = elementsOf(drawing, new Appearance(), selected, this.events.dragging !== undefined)
    const next = new Map(elements.map((element) => [element.data.id!, JSON.stringify(element)]))
    this.cy.batch(() => {
      this.cy
        .elements()
        .filter((element) => !next.has(element.id()))
        .remove()
      this.cy.add(elements.filter(({ data }) => !this.drawn.has(data.id!)))
      for (const { data, position } of elements) {
        const { id, source, target, ...look } = data
        if (!this.drawn.has(id!) || this.drawn.get(id!) === next.get(id!)) continue
        const element = this.cy.getElementById(id!).data(look)
        if (position) element.position(position)
      }
      this.panBy(-shift.x * this.cy.zoom(), -shift.y * this.cy.zoom())
    })
    this.drawn = next
    this.boxes = new Map(drawing.boxes.map((box) => [box.key, box]))
    this.curves = new Map(drawing.curves.map((curve) => [curve.key, curve]))
    this.anchor = undefined
  }

  get isReadable(): boolean {
    return this.cy.zoom() >= smallestReadable
  }

  /** The size of the largest drawing that can be read whole. */
  get readableSize(): { width: number; height: number } {
    const inner = (size: number): number => (size - 2 * margin) / smallestReadable
    return { width: inner(this.cy.width()), height: inner(this.cy.height()) }
  }

  isInView(key: string): boolean {
    const box = this.boxes.get(key)
    const { x1, x2, y1, y2 } = this.cy.extent()
    if (!box) return false
    const inset = margin / this.cy.zoom()
    return (
      box.x - box.width / 2 > x1 && box.x + box.width / 2 < x2 && box.y > y1 + inset && box.y < y2 - inset
    )
  }

  /** Pans and zooms to the boxes unless they can be read. If they do not all fit, the first one does. */
  bringIntoView(keys: string[]): void {
    const boxes = keys.flatMap((key) => this.boxes.get(key) ?? [])
    if (boxes.length === 0 || (this.isReadable && boxes.every(({ key }) => this.isInView(key)))) return
    const span = max(boxes, ({ x, width }) => x + width / 2)! - min(boxes, ({ x, width }) => x - width / 2)!
    const zoom = Math.max(
      smallestReadable,
      Math.min(Math.max(this.cy.zoom(), 0.8), (this.cy.width() - 2 * margin - 1) / span),
    )
    const centre = (axis: 'x' | 'y', size: 'width' | 'height'): number => {
      const low = Math.min(...boxes.map((box) => box[axis] - box[size] / 2))
      const high = Math.max(...boxes.map((box) => box[axis] + box[size] / 2))
      const slack = Math.max(0, (this.cy[size]() / 2 - margin) / zoom - boxes[0][size] / 2)
      return Math.min(boxes[0][axis] + slack, Math.max(boxes[0][axis] - slack, (low + high) / 2))
    }
    const pan = {
      x: this.cy.width() / 2 - centre('x', 'width') * zoom,
      y: this.cy.height() / 2 - centre('y', 'height') * zoom,
    }
    // No side is left empty while the other is cut off.
    const all = [...this.boxes.values()]
    const left = pan.x + zoom * min(all, ({ x, width }) => x - width / 2)! - margin
    const right = this.cy.width() - margin - pan.x - zoom * max(all, ({ x, width }) => x + width / 2)!
    if (left * right < 0) pan.x += Math.sign(right) * Math.min(Math.abs(left), Math.abs(right))
    this.cy.viewport({ zoom, pan })
  }

  /** Shows all of the drawing, at no more than its natural size. */
  fit(): void {
    this.cy.fit(undefined, margin)
    if (this.cy.zoom() > 1) this.cy.zoom(1).center()
  }

  /** As `fit`, but it shows only the left of a drawing whose labels would be too small to read. */
  fitReadably(): void {
    this.fit()
    if (this.isReadable) return
    this.cy.zoom(smallestReadable).center()
    this.panBy(Math.max(0, margin - this.cy.elements().renderedBoundingBox().x1), 0)
  }

  zoomBy(factor: number, around = { x: this.cy.width() / 2, y: this.cy.height() / 2 }): void {
    this.cy.zoom({ level: this.cy.zoom() * factor, renderedPosition: around })
  }

  panBy(x: number, y: number): void {
    if (x !== 0 || y !== 0) this.cy.panBy({ x, y })
  }

  async png(): Promise<Uint8Array> {
    const { w, h } = this.cy.elements().boundingBox()
    const scale = Math.min(2, largestPicture / Math.max(w, h))
    const bg = new Appearance().colour('canvas')
    const picture = await this.cy.png({ full: true, output: 'blob-promise', scale, bg })
    return new Uint8Array(await picture.arrayBuffer())
  }

  /** How far the new layout moves the typical box in view. Panning by as much keeps the picture still. */
  private drift(drawing: Drawing): { x: number; y: number } {
    const staying = drawing.boxes.filter(({ key }) => this.isInView(key))
    const anchored = drawing.boxes.filter(({ key }) => key === this.anchor)
    const median = (axis: 'x' | 'y'): number => {
      const moves = (anchored.length > 0 ? anchored : staying).map(
        (box) => box[axis] - this.boxes.get(box.key)![axis],
      )
      return moves.sort((a, b) => a - b)[moves.length >> 1] ?? 0
    }
    return { x: median('x'), y: median('y') }
  }

  /** The wheel scrolls, as in any document. With Ctrl, which is also how a pinch arrives, it zooms. */
  private onWheel(event: WheelEvent): void {
    event.preventDefault()
    if (event.ctrlKey || event.metaKey) {
      this.zoomBy(Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100), {
        x: event.offsetX,
        y: event.offsetY,
      })
    } else if (event.shiftKey) this.panBy(-(event.deltaX || event.deltaY), 0)
    else this.panBy(-event.deltaX, -event.deltaY)
  }
}
