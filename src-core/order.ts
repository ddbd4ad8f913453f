/** By code unit, so that no locale changes the bytes of an export. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}

export function compareIds(a: { id: string }, b: { id: string }): number {
  return compareText(a.id, b.id)
}

type Ends = Record<'child' | 'parent', string>

export function compareLinks(a: Ends, b: Ends): number {
  return compareText(a.child, b.child) || compareText(a.parent, b.parent)
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}
