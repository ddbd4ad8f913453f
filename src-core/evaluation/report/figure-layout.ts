import * as Plot from '@observablehq/plot'
import { grouped } from '../../wording'
import { drawingOf, type LegendEntry } from './figure-marks'
import type { Axis, Figure } from './model'

const tallestFrame = 210
const marginLeft = 56
const marginRight = 16
const marginBottom = 42
const rowHeight = 18
const swatchWidth = 24
/** Text cannot be measured without a window; this is generous for a 12 px sans-serif. */
const characterWidth = 7

/** In the window the page shows the title and the pointer brings up values; a file has to stand alone. */
export function figureOptions(figure: Figure, width: number, medium: 'window' | 'file'): Plot.PlotOptions {
  const { marks, legend, bands } = drawingOf(figure, medium === 'window')
  const entries = flow(legend.length > 1 ? legend : [], width - marginLeft - marginRight)
  const legendHeight = entries.length > 0 ? (entries[entries.length - 1].row + 1) * rowHeight : 0
  const marginTop = legendHeight + (medium === 'file' ? 42 : 12)
  // A mark without data would be repeated in every group, so these belong to the first.
  const corner = { frameAnchor: 'top-left', fx: bands && ((): string => bands.groups[0]) } as const

  const powers = figure.kind === 'histogram' && figure.logarithmic ? powersOfTen(figure.bins) : undefined

  const key = entries.map(({ label, colour, swatch, left, row }) => {
    const at = { ...corner, dy: row * rowHeight - legendHeight }
    return [
      swatch === 'line' || swatch === 'dashes'
        ? Plot.vector([0], {
            ...at,
            dx: left,
            anchor: 'start',
            shape: { draw: drawStroke },
            length: 16,
            stroke: colour,
            strokeWidth: 2,
            strokeDasharray: swatch === 'dashes' ? '5,4' : undefined,
          })
        : Plot.dot([0], {
            ...at,
            dx: left + 12,
            symbol: swatch,
            r: 4,
            ...(swatch === 'square' ? { fill: colour } : { stroke: colour }),
          }),
      Plot.text([label], { ...at, dx: left + swatchWidth - 2, lineAnchor: 'middle' }),
    ]
  })
  const title = Plot.text([figure.title], { ...corner, dy: 10 - marginTop, fontSize: 14, fontWeight: 600 })

  return {
    width,
    height: marginTop + Math.min(tallestFrame, Math.round(width * 0.38)) + marginBottom,
    marginTop,
    marginRight,
    marginBottom,
    marginLeft,
    style: { fontSize: '12px' },
    color: { type: 'identity' },
    y: {
      ...scale(figure.y),
      ...(powers ? { type: 'symlog', nice: false, ticks: powers, tickFormat: grouped } : { ticks: 5 }),
    },
    ...(bands
      ? {
          x: { axis: null, domain: bands.series, padding: 0.2 },
          fx: { axis: 'bottom', domain: bands.groups, label: figure.x.label, padding: 0.15, tickSize: 0 },
        }
      : { x: { ...scale(figure.x), ticks: Math.max(2, Math.floor(width / 90)) } }),
    marks: [
      Plot.gridY({ ticks: powers ?? 5, strokeOpacity: 0.14 }),
      marks,
      key,
      medium === 'file' ? title : null,
    ],
  }
}

function powersOfTen(bins: { count: number }[]): number[] {
  const ticks = [0, 1]
  for (let tick = 10; bins.some(({ count }) => count >= tick); tick *= 10) ticks.push(tick)
  return ticks
}

function scale({ label, domain, percent }: Axis): Plot.ScaleOptions {
  return {
    label,
    domain,
    nice: !domain,
    type: 'linear',
    labelAnchor: 'center',
    labelArrow: 'none',
    tickSize: 0,
    tickPadding: 6,
    tickFormat: percent ? '~%' : undefined,
  }
}

/** Sets the entries in rows, left to right. */
function flow(legend: LegendEntry[], width: number): (LegendEntry & { left: number; row: number })[] {
  let row = 0
  let next = 0
  return legend.map((entry) => {
    const length = swatchWidth + entry.label.length * characterWidth + 10
    if (next > 0 && next + length > width) {
      row++
      next = 0
    }
    const left = next
    next += length
    return { ...entry, left, row }
  })
}

function drawStroke(path: { moveTo(x: number, y: number): void; lineTo(x: number, y: number): void }): void {
  path.moveTo(0, 0)
  path.lineTo(16, 0)
}
