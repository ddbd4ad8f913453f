import { checkLimit } from '../import/limits'

const predefined: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }

/**
 * Gives a parser's entity table the entities of a DOCTYPE. Each is expanded when first used, and every use is
 * counted against the characters read so far. One that lies in another file is refused, never fetched.
 */
export function defineEntities(
  doctype: string,
  table: Record<string, string>,
  charactersRead: () => number,
): void {
  const declared = new Map<string, string | undefined>()
  const declaration = /<!--[^]*?(?:-->|$)|<!ENTITY\s+([^\s%]+)\s+(?:"([^"]*)"|'([^']*)')?/g
  for (const [, name, double, single] of doctype.matchAll(declaration)) {
    if (name && !declared.has(name)) declared.set(name, double ?? single)
  }

  const expanded = new Map(Object.entries(predefined))
  const expand = (name: string, depth: number): string => {
    const known = expanded.get(name)
    if (known !== undefined) return known
    if (name.startsWith('#')) return String.fromCodePoint(Number(name.replace('#', '0')))
    const value = declared.get(name)
    if (value === undefined) {
      throw new Error(
        declared.has(name)
          ? `the entity &${name}; lies in another file, and Espalier never fetches one.`
          : `the entity &${name}; is not declared.`,
      )
    }
    checkLimit('entityNesting', depth)
    let text = ''
    for (const [index, part] of value.split(/&([^&;\s]+);/).entries()) {
      text += index % 2 ? expand(part, depth + 1) : part
      checkLimit('entityLength', text.length)
    }
    expanded.set(name, text)
    return text
  }

  let produced = 0
  for (const name of declared.keys()) {
    Object.defineProperty(table, name, {
      configurable: true,
      get() {
        const text = expand(name, 1)
        produced += text.length
        checkLimit('entityGrowth', produced / charactersRead())
        return text
      },
    })
  }
}
