import type { ConceptId } from '@core/taxonomy/model'

/** A concept, and which of its parents is meant. */
export interface Place {
  concept: ConceptId
  parent?: ConceptId
}

/** The cursor, and with it the several concepts that are selected, if there are. */
export interface Selection extends Place {
  many?: Place[]
  /** Where a range starts. */
  anchor?: Place
  /** They were marked by key, so they stay selected while the cursor moves on. */
  marking?: boolean
}

/** A click, with Ctrl or with Shift; an arrow key; or the key that marks. */
export type Gesture = 'only' | 'toggle' | 'range' | 'step' | 'mark'

export function gestureOf(event: MouseEvent | KeyboardEvent): Gesture {
  if (event.shiftKey) return 'range'
  return 'key' in event ? 'step' : event.ctrlKey || event.metaKey ? 'toggle' : 'only'
}

/** `shown` lists the view's places in reading order. */
export function selectionAfter(
  present: Selection | undefined,
  { concept, parent }: Place,
  gesture: Gesture,
  shown: () => Place[],
): Selection {
  const place = { concept, parent }
  if (!present || gesture === 'only') return place
  if (gesture === 'step') return present.marking ? { ...place, many: present.many, marking: true } : place
  const cursor = { concept: present.concept, parent: present.parent }

  if (gesture === 'range') {
    const anchor = present.anchor ?? cursor
    const places = shown()
    const ends = [anchor, place].map((end) => indexOfPlace(places, end))
    const many = places.slice(Math.min(...ends), Math.max(...ends) + 1)
    return ends.includes(-1) || many.length < 2 ? place : { ...place, many, anchor }
  }

  const marking = gesture === 'mark'
  const before = present.many ?? (marking ? [] : [cursor])
  const others = before.filter((each) => each.concept !== concept)
  const many = others.length < before.length ? others : [...before, place]
  if (many.length === 0) return place
  return many.length === 1 && !marking ? many[0] : { ...place, many, marking }
}

/** A concept with two parents may show twice. The place under the parent that is meant comes first. */
export function indexOfPlace(places: Place[], { concept, parent }: Place): number {
  const exact = places.findIndex((each) => each.concept === concept && each.parent === parent)
  return exact >= 0 ? exact : places.findIndex((each) => each.concept === concept)
}

/** A concept that is being renamed in place, or a new group that waits for its name. */
export type Naming = (Place & { among?: Place[] }) | { parent?: ConceptId; members: Place[] }
