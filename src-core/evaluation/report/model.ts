import * as z from 'zod'

const axis = z.object({
  label: z.string(),
  /** Fitted to the data when absent. */
  domain: z.tuple([z.number(), z.number()]).optional(),
  /** The values are shares, shown as percentages. */
  percent: z.boolean().optional(),
})
export type Axis = z.infer<typeof axis>

/** `name` is the saved file's name without its extension. */
const named = z.object({ name: z.string(), title: z.string() })
const frame = named.extend({ x: axis, y: axis })
/** Upright lines at values of x, such as the present threshold. */
const rules = z.array(z.object({ x: z.number(), label: z.string() })).optional()

const series = z.object({
  name: z.string(),
  points: z.array(z.object({ x: z.number(), y: z.number() })),
  dashed: z.boolean().optional(),
  /** An index into the palette, for series that share a colour; the series' own place when absent. */
  colour: z.number().optional(),
})

const box = z.object({
  /** Boxes of one group stand side by side; those of one series share a colour. */
  group: z.string(),
  series: z.string(),
  minimum: z.number(),
  lowerQuartile: z.number(),
  median: z.number(),
  upperQuartile: z.number(),
  maximum: z.number(),
  /** A value to compare with, drawn as a diamond. */
  reference: z.number().optional(),
})

/** A plot as plain data, which the window and the command line draw alike. */
export const figureSchema = z.discriminatedUnion('kind', [
  frame.extend({ kind: z.literal('lines'), series: z.array(series), rules }),
  frame.extend({
    kind: z.literal('histogram'),
    bins: z.array(z.object({ from: z.number(), to: z.number(), count: z.number() })),
    /** Counts on a logarithmic scale that has room for zero. */
    logarithmic: z.boolean().optional(),
    rules,
  }),
  frame.extend({
    kind: z.literal('bars'),
    bars: z.array(z.object({ group: z.string(), series: z.string(), value: z.number() })),
  }),
  frame.extend({ kind: z.literal('boxes'), boxes: z.array(box), referenceLabel: z.string().optional() }),
])
export type Figure = z.infer<typeof figureSchema>
export type FigureOf<Kind extends Figure['kind']> = Extract<Figure, { kind: Kind }>

/** A point of a line that the user clicked. */
export interface PickedPoint {
  series: string
  x: number
  y: number
}

export const resultTableSchema = named.extend({
  columns: z.array(
    z.object({
      heading: z.string(),
      /** Decimals shown. Without it, numbers are shown as they are. A CSV file has them in full. */
      digits: z.number().optional(),
    }),
  ),
  /** `null` is a value that does not exist. */
  rows: z.array(z.array(z.union([z.string(), z.number(), z.null()]))),
})
export type ResultTable = z.infer<typeof resultTableSchema>
export type TableCell = ResultTable['rows'][number][number]

export interface Report {
  tables: ResultTable[]
  figures: Figure[]
}
