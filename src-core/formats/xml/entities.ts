import { grouped } from '../../wording'

/** Real files use entities to shorten namespaces, which stays far below both limits. */
const longestEntity = 10_000
const largestGrowth = 20
const deepestEntity = 10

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
    if (depth > deepestEntity)
      throw new Error(`entities are nested more than ${deepestEntity} deep, the limit.`)
    let text = ''
    for (const [index, part] of value.split(/&([^&;\s]+);/).entries()) {
      text += index % 2 ? expand(part, depth + 1) : part
      if (text.length > longestEntity) {
        throw new Error(
          `the entity &${name}; expands past the limit of ${grouped(longestEntity)} characters.`,
        )
      }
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
        if (produced > largestGrowth * Math.max(charactersRead(), longestEntity)) {
          throw new Error(`entities expand the file more than ${largestGrowth} times, the limit.`)
        }
        return text
      },
    })
  }
}
