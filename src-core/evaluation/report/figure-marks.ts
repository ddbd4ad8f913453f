import * as Plot from '@observablehq/plot'
import type { Axis, Figure, FigureOf, PickedPoint } from './model'

/** Each has a contrast of 3:1 or more on both the light and the dark theme. */
const palette = ['#3f7fd9', '#cf7514', '#2c9668', '#c2569b', '#8a6fd6', '#d6544f', '#2f93a6', '#858585']
const colourAt = (index: number): string => palette[index % palette.length]

export interface LegendEntry {
  label: string
  colour: string
  swatch: 'line' | 'dashes' | 'square' | 'diamond'
}

/** What is particular to one kind of figure. */
export interface Drawing {
  marks: Plot.Markish[]
  legend: LegendEntry[]
  /** The groups and series of a figure whose x axis is not numeric. */
  bands?: { groups: string[]; series: string[] }
}

/** `interactive` adds the marks that follow the pointer. */
export function drawingOf(figure: Figure, interactive: boolean): Drawing {
  switch (figure.kind) {
    case 'lines':
      return lines(figure, interactive)
    case 'histogram':
      return histogram(figure)
    case 'bars':
      return bars(figure)
    case 'boxes':
      return boxes(figure)
  }
}

function lines({ series, rules, x, y }: FigureOf<'lines'>, interactive: boolean): Drawing {
  const legend = series.map(({ name, colour, dashed }, index): LegendEntry => ({
    label: name,
    colour: colourAt(colour ?? index),
    swatch: dashed ? 'dashes' : 'line',
  }))
  const marks: Plot.Markish[] = series.map(({ points, dashed }, index) =>
    Plot.line(points, {
      x: 'x',
      y: 'y',
      stroke: legend[index].colour,
      strokeWidth: 2,
      strokeDasharray: dashed ? '5,4' : undefined,
      // A line through one point would be invisible.
      marker: points.length === 1 ? 'dot' : undefined,
    }),
  )
  marks.push(uprights(rules))
  if (interactive) {
    const points = series.flatMap(({ name, points }) => points.map((point) => ({ series: name, ...point })))
    const title = (point: PickedPoint): string =>
      `${point.series}\n${x.label}: ${shown(x, point.x)}\n${y.label}: ${shown(y, point.y)}`
    marks.push(
      Plot.dot(points, Plot.pointer({ x: 'x', y: 'y', r: 4, ariaHidden: 'true' })),
      Plot.tip(
        points,
        Plot.pointer({ x: 'x', y: 'y', title, lineHeight: 1.3, lineWidth: 30, ariaHidden: 'true' }),
      ),
    )
  }
  return { marks, legend }
}

function shown({ percent }: Axis, value: number): string {
  return percent ? `${+(value * 100).toFixed(1)}%` : `${+value.toFixed(4)}`
}

function histogram({ bins, rules }: FigureOf<'histogram'>): Drawing {
  const columns = Plot.rectY(bins, { x1: 'from', x2: 'to', y: 'count', fill: colourAt(0), insetLeft: 1 })
  return { marks: [columns, uprights(rules)], legend: [] }
}

function bars({ bars }: FigureOf<'bars'>): Drawing {
  const { bands, legend, colour } = banded(bars)
  return { marks: [Plot.barY(bars, { fx: 'group', x: 'series', y: 'value', fill: colour })], legend, bands }
}

function boxes({ boxes, referenceLabel }: FigureOf<'boxes'>): Drawing {
  const { bands, legend, colour } = banded(boxes)
  const place = { fx: 'group', x: 'series', stroke: colour }
  const compared = boxes.filter(({ reference }) => reference !== undefined)
  if (referenceLabel && compared.length > 0) {
    legend.push({ label: referenceLabel, colour: 'currentColor', swatch: 'diamond' })
  }
  const marks = [
    Plot.ruleX(boxes, { ...place, y1: 'minimum', y2: 'maximum' }),
    Plot.barY(boxes, { ...place, y1: 'lowerQuartile', y2: 'upperQuartile', fill: colour, fillOpacity: 0.3 }),
    Plot.tickY(boxes, { ...place, y: 'median', strokeWidth: 2 }),
    Plot.dot(compared, { ...place, y: 'reference', symbol: 'diamond', r: 3.5 }),
  ]
  return { marks, legend, bands }
}

function banded(
  items: { group: string; series: string }[],
): Omit<Drawing, 'marks'> & { colour(item: { series: string }): string } {
  const groups = [...new Set(items.map(({ group }) => group))]
  const series = [...new Set(items.map(({ series }) => series))]
  return {
    bands: { groups, series },
    legend: series.map((label, index) => ({ label, colour: colourAt(index), swatch: 'square' })),
    colour: (item) => colourAt(series.indexOf(item.series)),
  }
}

function uprights(rules: FigureOf<'lines'>['rules'] = []): Plot.Markish {
  return [
    Plot.ruleX(rules, { x: 'x', strokeDasharray: '2,3' }),
    Plot.text(rules, { x: 'x', text: 'label', frameAnchor: 'top', textAnchor: 'start', dx: 4 }),
  ]
}
