// A taxonomy is stored as a stack of layers, each of which holds the rows that differ from those below it.
// A stored layer never changes, so versions and backups share layers, and cost only what is new.
import { sum } from 'd3-array'
import type { Change, RowOf, TableName } from '../taxonomy/change'
import { rowKey, tableNames } from '../taxonomy/changes-between'
import type { Metadata, Taxonomy } from '../taxonomy/model'
import type { Layer } from './model'

type Row = RowOf<TableName>

/** Rows by table and key. `undefined` stands for a row that is removed. */
class Overlay {
  private readonly tables = new Map(tableNames.map((table) => [table, new Map<string, Row | undefined>()]))

  change({ table, before, after }: Change): void {
    this.tables.get(table)!.set(rowKey((after ?? before)!), after)
  }

  add({ rows, removed }: Layer): void {
    for (const [table, byKey] of this.tables) {
      for (const key of removed[table] ?? []) byKey.set(key, undefined)
      for (const row of rows[table] ?? []) byKey.set(rowKey(row), row)
    }
  }

  toLayer(): Layer {
    const rows: Partial<Record<TableName, Row[]>> = {}
    const removed: Layer['removed'] = {}
    for (const [table, byKey] of this.tables) {
      for (const [key, row] of byKey) {
        if (row) (rows[table] ??= []).push(row)
        else (removed[table] ??= []).push(key)
      }
    }
    return { id: newLayerId(), rows: rows as Layer['rows'], removed }
  }
}

/** Jobs make layers too, and the utility process of Electron 25 has no `crypto`. */
function newLayerId(): string {
  return [Math.random(), Math.random()].map((number) => number.toString(36).slice(2)).join('-')
}

export function layerOf(changes: Change[]): Layer {
  const overlay = new Overlay()
  for (const change of changes) overlay.change(change)
  return overlay.toLayer()
}

/** One new layer with the effect of these, which are given from the bottom up. */
export function mergeLayers(layers: Layer[]): Layer {
  const overlay = new Overlay()
  for (const layer of layers) overlay.add(layer)
  return overlay.toLayer()
}

export function taxonomyOfLayers(layers: Layer[], metadata: Metadata): Taxonomy {
  return { metadata, concepts: [], links: [], retired: [], ...mergeLayers(layers).rows }
}

export function rowCount(layers: Layer[]): number {
  return sum(layers, ({ rows, removed }) =>
    sum(tableNames, (table) => (rows[table]?.length ?? 0) + (removed[table]?.length ?? 0)),
  )
}

/** How many times the rows of its largest layer a stack may hold. This bounds the time to open it. */
const mostOverhead = 3

/**
 * Puts a layer on a stack, and merges it with those below that are not much larger, so that the stack stays low
 * though each row is rewritten only a few times. Layers that a version holds are merged only as a last resort,
 * since their rows are then stored twice.
 */
export function pushAndMerge(stack: Layer[], added: Layer, isHeld: (layer: Layer) => boolean): Layer[] {
  let kept = stack.length
  let size = rowCount([added])
  while (kept > 0 && !isHeld(stack[kept - 1]) && rowCount([stack[kept - 1]]) <= 2 * size) {
    size += rowCount([stack[--kept]])
  }
  const top = kept === stack.length ? added : mergeLayers([...stack.slice(kept), added])
  const layers = [...stack.slice(0, kept), top]
  if (kept === 0) return [{ ...top, removed: {} }]
  const largest = layers.reduce((most, layer) => Math.max(most, rowCount([layer])), 0)
  return rowCount(layers) > mostOverhead * largest ? [{ ...mergeLayers(layers), removed: {} }] : layers
}
