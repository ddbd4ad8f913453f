import type { HTMLAttributes } from 'svelte/elements'
import { messageOf } from '@core/input-error'
import type { Edit } from '@core/taxonomy/edit'
import type { ConceptId } from '@core/taxonomy/model'
import { planEdit } from '@core/taxonomy/plan-edit'
import { relationOnBoard } from '../board/board-relation'
import { attempt } from '../state/notices.svelte'
import { moveEdit, nameOfAll, rejectEdit } from './edits'
import { gestureOf, type Place } from './selection'
import type { Workbench } from './workbench.svelte'

/** What a drop would do. It is shown while the selection is still being dragged. */
export interface Drop {
  /** Absent when nothing would change. */
  edit?: Edit
  /** In place of an edit that needs more from the curator, such as a name. */
  act?: () => void
  preview: string
  refused?: boolean
}

/** Selecting with the pointer and dragging the selection, which work alike in every view. */
export class Dragging {
  /** `key` names the target. */
  hover = $state.raw<Drop & { key: string }>()
  /** Whether a row or a chip is on its way. It turns true only once the pointer has left its start. */
  isUnderWay = $state(false)
  private isDragging = false

  constructor(private readonly bench: Workbench) {}

  /** Attributes for an element that stands for a concept. `shown` lists its view's places in reading order. */
  source(place: Place, shown: () => Place[]): HTMLAttributes<HTMLElement> {
    const { bench } = this
    const isAmongMany = (): boolean => bench.hasMany && bench.isSelected(place.concept)
    return {
      draggable: true,
      'aria-selected': bench.isSelected(place.concept),
      // A press on one of many may be the start of dragging them all, so only a whole click singles it out.
      onpointerdown: (event) =>
        (gestureOf(event) !== 'only' || !isAmongMany()) && bench.pick(place, gestureOf(event), shown),
      onclick: (event) => gestureOf(event) === 'only' && isAmongMany() && bench.pick(place, 'only', shown),
      ondragstart: (event) => {
        event.stopPropagation()
        this.start()
      },
    }
  }

  /** Attributes for an element on which a drop moves the selection under `parent`. */
  target(key: string, parent: ConceptId | undefined): HTMLAttributes<HTMLElement> {
    return this.targetWith(key, () => this.moveUnder(parent))
  }

  targetWith(key: string, dropOf: () => Drop): HTMLAttributes<HTMLElement> {
    const hover = this.hover?.key === key ? this.hover : undefined
    return {
      'data-drop': (hover?.edit ?? hover?.act) && (hover.refused ? 'refused' : 'onto'),
      ondragover: (event) => this.over(key, dropOf, event),
      ondragleave: () => this.leave(key),
      ondrop: () => this.drop(),
    }
  }

  start(): void {
    this.isDragging = true
  }

  over(key: string, dropOf: () => Drop, event?: DragEvent): void {
    if (!this.isDragging) return
    event?.preventDefault()
    event?.stopPropagation()
    if (event) this.isUnderWay = true
    if (this.hover?.key !== key) this.hover = { ...this.checked(dropOf()), key }
  }

  leave(key?: string): void {
    if (key === undefined || this.hover?.key === key) this.hover = undefined
  }

  drop(): void {
    const edit = this.hover?.edit
    if (edit) void attempt(() => this.bench.edit(edit))
    this.hover?.act?.()
    this.end()
  }

  end(): void {
    this.hover = undefined
    this.isDragging = this.isUnderWay = false
  }

  moveUnder(to: ConceptId | undefined): Drop {
    const { hierarchy } = this.bench.session
    const places = this.bench.places.filter(({ concept, parent }) => parent !== to && concept !== to)
    if (places.length === 0) return { preview: 'Nothing moves.' }
    const moved = nameOfAll(hierarchy, places)
    const isHeading = (id: ConceptId): boolean => !!hierarchy.concepts.get(id)!.heading
    const areAlike = places.length === 1 && to !== undefined && isHeading(to) === isHeading(places[0].concept)
    const relation = relationOnBoard(this.bench, places, to)
    const how = relation ? `, as a ${relation}` : ''
    const hint = areAlike ? ' To merge the two, then press S.' : ''
    return {
      edit: moveEdit(hierarchy, places, to, { relation }),
      preview:
        to === undefined
          ? `Move ${moved} to the top.`
          : `Move ${moved} under “${hierarchy.label(to)}”${how}.${hint}`,
    }
  }

  /** Out of every group: directly under the parent, or at the top to no place at all. */
  unsort(parent: ConceptId | undefined): Drop {
    if (parent !== undefined) return this.moveUnder(parent)
    const places = this.bench.places.filter((place) => place.parent !== undefined)
    const name = nameOfAll(this.bench.session.hierarchy, places)
    if (places.length === 0) return { preview: 'Nothing moves.' }
    return { edit: rejectEdit(places), preview: `Take ${name} out, to be sorted anew.` }
  }

  private checked(drop: Drop): Drop {
    try {
      if (drop.edit) planEdit(this.bench.session.hierarchy, drop.edit)
      return drop
    } catch (error) {
      return { ...drop, preview: messageOf(error), refused: true }
    }
  }
}
