// Shapes that give each concept by its place in a tree: levels, paths, depths, outlines and nested JSON.
import { groupBy } from '../../order'
import type { Link } from '../../taxonomy/model'
import { looksLike, tidyLabel } from '../../taxonomy/names'
import { checkLimit } from '../import/limits'
import type { Outline } from '../import/outline'

export interface Place {
  number: number
  label: string
  parent?: Place
  children: Map<string, Place>
  id?: string
  marks?: Partial<Link>
  /** Each adds what a row says of the concept. */
  describers: ((key: string) => void)[]
}

/** One of these under each heading is no concept with many parents. */
const catchAll =
  /^(others?|general|misc\.?|miscellaneous|various|accessories|parts|unspecified|sonstige[sr]?|autres?|otros)$/i

export class Tree {
  private readonly tops = new Map<string, Place>()
  private readonly places: Place[] = []
  private readonly byLook = new Map<string, Place>()
  private readonly retyped = new Set<string>()

  /** Siblings of one label are one place, unless their IDs differ. */
  place(parent: Place | undefined, typed: string, id?: string): Place {
    const label = tidyLabel(typed)
    const siblings = parent?.children ?? this.tops
    const namesake = siblings.get(label)
    const name = id && namesake?.id && namesake.id !== id ? `${label}\0${id}` : label
    if (!siblings.has(name)) {
      siblings.set(name, { number: this.places.length, label, parent, children: new Map(), describers: [] })
      checkLimit('statements', this.places.push(siblings.get(name)!))
    }
    const place = siblings.get(name)!
    place.id ??= id || undefined
    return place
  }

  /** A step on the way may be typed in another case than before. The last step names a concept, and counts as typed. */
  path(labels: string[], id?: string): Place | undefined {
    let place: Place | undefined
    for (const [at, typed] of labels.entries()) {
      const isLast = at === labels.length - 1
      const look = `${place?.number} ${looksLike(typed)}`
      const alike =
        isLast || (place?.children ?? this.tops).has(tidyLabel(typed)) ? undefined : this.byLook.get(look)
      if (alike) this.retyped.add(`“${typed}”, read as “${alike.label}”`)
      place = alike ?? this.place(place, typed, isLast ? id : undefined)
      this.byLook.set(look, place)
    }
    return place
  }

  get linkCount(): number {
    return this.places.length - this.tops.size
  }

  addTo(outline: Outline): void {
    const keys = this.keys(outline)
    for (const example of this.retyped) outline.notes.add('Labels typed in another way than before', example)
    for (const place of this.places) {
      const key = keys.get(place)!
      const entry = outline.declare(key)
      entry.id ??= place.id
      for (const describe of place.describers) describe(key)
      if (!entry.texts.some(({ role, value }) => role === 'label' && tidyLabel(value) === place.label))
        outline.addText(key, 'label', place.label, '', -1)
      if (place.parent) outline.link(key, keys.get(place.parent)!, place.marks)
    }
  }

  /** A label in several places is one concept with several parents, unless something shows that they differ. */
  private keys(outline: Outline): Map<Place, string> {
    const keys = new Map<Place, string>()
    const owners = new Map<string, Place>()
    for (const place of this.places) {
      const owner = place.id && (owners.get(place.id) ?? owners.set(place.id, place).get(place.id))
      if (!owner || owner.label === place.label) continue
      // A spreadsheet stores the code 1.10 as 1.1.
      outline.notes.add(
        'IDs given to several labels, and kept only for the first',
        `${place.id} of “${owner.label}” and “${place.label}”`,
      )
      place.id = undefined
    }
    for (const [label, places] of groupBy(this.places, (place) => place.label)) {
      const unknown = places.filter(({ id }) => !id)
      const families = new Set(
        places
          .filter(({ children }) => children.size > 0)
          .map(({ children }) => [...children.keys()].sort().join('\n')),
      )
      const ids = new Set(places.flatMap(({ id }) => id ?? []))
      const differ =
        places.length > 1 &&
        (catchAll.test(label) || families.size > 1 || ids.size > 1 || places.some(liesBelowNamesake))
      places.forEach((place, at) => {
        const id = place.id ?? (differ ? undefined : [...ids][0])
        keys.set(place, id ? `\0${id}` : differ && at > 0 ? `${label}\0${at}` : label)
      })
      if (places.length > 1 && unknown.length > 0)
        outline.notes.add(
          `Labels in several places, ${differ ? 'kept as different concepts' : 'read as one concept with several parents'}`,
          label,
        )
    }
    return keys
  }
}

function liesBelowNamesake({ label, parent }: Place): boolean {
  for (let above = parent; above; above = above.parent) if (above.label === label) return true
  return false
}

/** Gives the parent of each next line of an outline, from a test of whether an earlier line lies above it. */
export class OpenPlaces<Mark> {
  private readonly open: { mark: Mark; place: Place }[] = []

  constructor(
    private readonly tree: Tree,
    private readonly isAbove: (earlier: Mark, later: Mark) => boolean,
  ) {}

  add(mark: Mark, label: string, id?: string): Place {
    while (this.open.length > 0 && !this.isAbove(this.open.at(-1)!.mark, mark)) this.open.pop()
    const place = this.tree.place(this.open.at(-1)?.place, label, id)
    this.open.push({ mark, place })
    return place
  }
}
