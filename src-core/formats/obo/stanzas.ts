import type { Span } from '../write-back/splices'

/** A line of an OBO file. */
export interface Clause extends Span {
  tag: string
  /** All that follows the tag, with its qualifiers and comment. */
  value: string
}

export interface Stanza extends Span {
  /** In lower case. The header's is empty. */
  type: string
  clauses: Clause[]
}

/** `onStray` is told where a line without a tag starts. */
export function* stanzasOf(text: string, onStray?: (start: number) => void, from = 0): Generator<Stanza> {
  let stanza: Stanza = { type: '', start: from, end: from, clauses: [] }
  const lines = /\S[^\r\n]*/g
  lines.lastIndex = from
  for (let match; (match = lines.exec(text));) {
    const line = match[0].trimEnd()
    const [start, end] = [match.index, match.index + line.length]
    if (line[0] === '!') continue
    const type = line[0] === '[' ? /^\[(\w+)\]/.exec(line)?.[1] : undefined
    const colon = line.indexOf(':')
    if (type) {
      yield stanza
      stanza = { type: type.toLowerCase(), start, end, clauses: [] }
    } else if (colon > 0) {
      stanza.clauses.push({
        tag: line.slice(0, colon).trim().toLowerCase(),
        value: line.slice(colon + 1).trim(),
        start,
        end,
      })
      stanza.end = end
    } else onStray?.(start)
  }
  yield stanza
}

/** The parts of a clause's value, still escaped. */
export interface ClauseParts {
  /** Without the qualifiers in braces and the comment after " !". */
  body: string
  qualifiers: [name: string, value: string][]
}

const quotedPattern = /"([^"\\]*(?:\\.[^"\\]*)*)("|\\?$)/
const qualifierPattern = /([^\s={,]+)\s*=\s*(?:"([^"\\]*(?:\\.[^"\\]*)*)"|([^,}\s]*))/g

/** A name may hold a brace or an exclamation mark in other ways, and a quoted text in any. */
export function partsOf({ tag, value }: Clause): ClauseParts {
  if (!/[{!]/.test(value)) return { body: value, qualifiers: [] }
  const quote = tag === 'name' || tag === 'comment' ? null : quotedPattern.exec(value)
  const opening = /\s\{[\w:/.#-]{1,200}\s?=|\s!/
  const from = quote && !opening.test(value.slice(0, quote.index)) ? quote.index + quote[0].length : 0
  const end = value.slice(from).search(opening)
  if (end < 0) return { body: value, qualifiers: [] }
  const braces = /^\s\{(?:"[^"\\]*(?:\\.[^"\\]*)*"|[^}"])*/.exec(value.slice(from + end))?.[0] ?? ''
  return {
    body: value.slice(0, from + end).trimEnd(),
    qualifiers: [...braces.matchAll(qualifierPattern)].map(([, name, quoted, bare]) => [
      name,
      unescaped(quoted ?? bare),
    ]),
  }
}

/** The first text in quotes, with its place and what follows it. */
export function quotedIn(body: string): (Span & { text: string; rest: string }) | undefined {
  const match = quotedPattern.exec(body)
  if (!match) return undefined
  const end = match.index + match[0].length
  return { text: unescaped(match[1]), start: match.index, end, rest: body.slice(end).trim() }
}

const escapes: Record<string, string> = { n: '\n', t: '\t', W: ' ' }

export function unescaped(text: string): string {
  return text.includes('\\') ? text.replace(/\\(.)/g, (_, mark: string) => escapes[mark] ?? mark) : text
}

function escaped(text: string, marks: RegExp): string {
  return text
    .replace(marks, '\\$&')
    .replace(/\r\n|[\n\r]/g, '\\n')
    .replaceAll('\t', '\\t')
}

export function quoted(text: string): string {
  return `"${escaped(text, /["\\]/g)}"`
}

export function unquoted(text: string): string {
  return escaped(text, /[\\{!]/g).replace(/^ | $/g, '\\W')
}

/** An ID or cross-reference. */
export function word(text: string): string {
  return escaped(text, /[\\{!",\] ]/g)
}
