const arrows = /\s+(?:>+|--?>|→|»|›)\s+/
/** These also occur within labels, as in "HIV/AIDS". */
const doubtful = [/\s*(?:>+|→|»|›)\s*/, /\s*::\s*/, /\s*\\\s*/, /\s*\|\s*/, /\s+\/\s+/, /\s*\/\s*/]

/** These divide subject headings and prefixed IDs too, and count only where a first step has a line of its own. */
const weak = [/\s*--\s*/, /:(?! )/]

export function stepsOf(path: string, separator: RegExp): string[] {
  return path
    .replace(/\s{2,}/g, ' ')
    .split(separator)
    .filter(Boolean)
}

/** What separates the steps, if the lines are paths: many have several steps, and those share their beginnings. */
export function pathSeparator(lines: string[]): RegExp | undefined {
  return [arrows, ...doubtful, ...weak].find((separator) => {
    if (separator !== arrows && lines.some((line) => line.includes('://'))) return false
    const paths = lines.map((line) => stepsOf(line, separator))
    const long = paths.filter((steps) => steps.length > 1)
    const uses = new Map<string, number>()
    for (const [first] of paths) uses.set(first, (uses.get(first) ?? 0) + 1)
    const shared = long.filter(([first]) => uses.get(first)! > 1).length
    const tops = new Set(paths.flatMap((steps) => (steps.length === 1 ? steps : [])))
    if (weak.includes(separator) && !long.every(([first]) => tops.has(first))) return false
    if (separator === arrows && long.length * 2 > lines.length) return true
    return (
      long.length * 3 >= lines.length && shared * 2 > long.length && (separator === arrows || long.length > 1)
    )
  })
}

export const usualSeparator = arrows
