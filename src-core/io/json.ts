import { withoutColours } from './text'

export type JsonRecord = Record<string, unknown>

export function isRecord(value: unknown): value is JsonRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** A Markdown fence or lines of comment, which may stand above JSON that was typed or copied from a chat. */
export const jsonPreamble = /^(?:\s*(?:```\w*|\/\/.*|\/\*.*\*\/)\n){1,100}/

/** A terminal's colour code as a string spells it. An escaped backslash is matched so that it starts none. */
const escapedColour = /(\\\\)|\\u001[bB]\[[\d;]{0,20}[mK]/g

/** Also takes what people and Python write: comments, a fence, a comma before a closing bracket, and NaN. */
export function parseLooseJson(written: string): unknown {
  const text = withoutColours(written.includes('\\u001') ? written.replace(escapedColour, '$1') : written)
  try {
    return JSON.parse(text)
  } catch {
    let inString = false
    let skipTo = 0
    let strict = ''
    // Spaces take the place of what goes, so that an error's position still holds.
    for (const { 0: token, index } of text.matchAll(
      /\\.|"|\/\/|\/\*|```|NaN|-?Infinity|,(?=\s*(?:\/\/.*\n\s*)?[\]}])/g,
    )) {
      if (index < skipTo) continue
      if (token === '"') inString = !inString
      if (inString || /^["\\]/.test(token)) continue
      const closer = token === '/*' ? '*/' : token === '//' || token === '```' ? '\n' : ''
      const found = text.indexOf(closer, index + token.length)
      const end = found < 0 ? text.length : found + closer.length
      strict +=
        text.slice(skipTo, index) +
        (/^[NI-]/.test(token) ? 'null' : text.slice(index, end).replace(/./g, ' '))
      skipTo = end
    }
    return JSON.parse(strict + text.slice(skipTo))
  }
}
