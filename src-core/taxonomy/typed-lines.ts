// Lists and outlines as people type them, or copy them from Markdown, a wiki, a chat or a terminal.
import { withoutColours } from '../io/text'
import { counted, firstOf } from '../wording'

export interface TypedLine {
  /** In the text, from 1. */
  line: number
  /** With its indentation, and its bullet, number or Markdown heading mark. */
  text: string
}

const mark = /^\s*(?:#{1,6}\s|[-*+–—•◦▪]\s|\d+(?:\.\d+)*[.)]\s)/
const rule = /^\s*(?:([-=_*])\1{2,}|```\w*|sep=.|""|\d+ director(?:y|ies)(?:, \d+ files?)?)\s*$/
const frontMatter = /^---\n(?:[\w-]+:.*\n(?:[ \t-].*\n){0,100}){1,100}---\n/
/** Headings would have something under each. */
const comments = /^(?:# .*\n){2,}(?=\n*[\p{L}\p{N}"])/u
/** The branches that the `tree` command and chats draw. */
const branch = /^[\s│|]*(?:[├└]─*|[|`+\\]--+)/
/** "**", "--" and ". ." each stand for the second level. */
const repeatedMark = /^([-*–—.>])(?: ?\1){0,30}(?!\1) ?/
const glossed = /^(\W{0,40}[\d.)]{0,12}\s*\*\*[^*]+\*\*)(?:\s*[:–—-]\s+|(?<=:\*\*)\s+)(\S.*)/

/** The lines that name something, with every way of showing depth turned into indentation or a heading mark. */
export function typedLines(typed: string): { lines: TypedLine[]; notes: string[] } {
  const whole = withoutColours(typed)
    .replace(/^\ufeff/, '')
    .replaceAll('\u00a0', ' ')
  const written = whole.split(/\r{0,2}\n|\r/).map((text) => text.trimEnd())
  const top = written.slice(0, 200).join('\n')
  const preamble = (frontMatter.exec(top) ?? comments.exec(top))?.[0]
  const skipped = preamble?.match(/\n/g)!.length ?? 0
  const all = written.flatMap((text, at): TypedLine | [] => {
    if (at < skipped || !text.trim() || rule.test(text)) return []
    const underline = /^(=|-)\1{2,}\s*$/.exec(written[at + 1] ?? '')?.[1]
    const isHeading = underline && !mark.test(text) && !written[at - 1]?.trim()
    return { line: at + 1, text: isHeading ? `${underline === '=' ? '#' : '##'} ${text}` : text }
  })

  const isMarked = all.filter(({ text }) => mark.test(text)).length * 2 > all.length
  const remarks = preamble ? [preamble.startsWith('#') ? 'the comments at the top' : 'the front matter'] : []
  let glosses = 0
  const lines = all.flatMap(({ line, text }): TypedLine | [] => {
    if (isMarked && !mark.test(text) && isSentence(text)) {
      remarks.push(`“${text.trim().slice(0, 60)}”`)
      return []
    }
    const named = text.includes('**') ? glossed.exec(text)?.[1] : undefined
    if (named) glosses++
    return { line, text: withoutMarkup(named ?? text) }
  })
  const notes = remarks.length > 0 ? [`Left out as no concept: ${firstOf(remarks)}.`] : []
  if (glosses > 0) notes.push(`Left out the words after the bold label in ${counted(glosses, 'line')}.`)
  const unwrapped = isMarked ? withoutWraps(lines, notes) : lines
  return { lines: withSections(withDepthMarks(unwrapped)), notes }
}

/** An editor wraps a long item, and indents the rest to where its text begins. */
function withoutWraps(lines: TypedLine[], notes: string[]): TypedLine[] {
  const kept: TypedLine[] = []
  const joined = new Set<TypedLine>()
  lines.forEach(({ line, text }, at) => {
    const item = kept.at(-1)
    const start = (item && mark.exec(item.text)?.[0].length) || Infinity
    const isRest =
      lines[at - 1]?.line === line - 1 &&
      text.search(/\S/) === start &&
      /^[\p{Ll}(]/u.test(text.slice(start)) &&
      lines[at - 1].text.trim().split(' ', 6).length === 6 &&
      !item!.text.endsWith(':')
    if (!isRest) return kept.push({ line, text })
    item!.text += ` ${text.trim()}`
    joined.add(item!)
  })
  const labels = [...joined].map(({ text }) => `“${text.replace(mark, '').slice(0, 80)}”`)
  if (labels.length > 0) notes.push(`Joined the lines of a wrapped item: ${firstOf(labels, 3)}.`)
  return kept
}

/** In a plain list, each of several lines that end in a colon heads those that follow. */
function withSections(lines: TypedLine[]): TypedLine[] {
  const heads = lines.map(({ text }) => text.endsWith(':'))
  const isSectioned =
    heads.filter((isHead, at) => isHead && heads[at + 1] === false).length > 1 &&
    lines.every(({ text }) => !/^\s/.test(text) && !mark.test(text))
  if (!isSectioned) return lines
  const first = heads.indexOf(true)
  return lines.map(({ line, text }, at) => ({ line, text: at < first || heads[at] ? text : `  ${text}` }))
}

function isSentence(text: string): boolean {
  return /[.!?:]$/.test(text) && text.trim().split(' ', 5).length === 5
}

function withoutMarkup(text: string): string {
  if (text.length > 2000 || !/[[*`=|+\\├└]/.test(text)) return text
  return text
    .replace(branch, (drawn) => ' '.repeat(drawn.length))
    .replace(
      /^(={1,6}) ?([^=]+?) ?\1$/,
      (_, signs: string, label: string) => `${'#'.repeat(signs.length)} ${label}`,
    )
    .replace(/(?<=[-*+] )\[[ x]\] /, '')
    .replace(/\[\[(?:[^\]|]+\|)?([^\]]+)\]\]|\[([^\]]+)\]\((?:[a-z]+:|[#./])[^)\s]*\)/g, '$1$2')
    .replace(/(?<=^|\s)\*\*([^*\s][^*]*?):?\*\*/, '$1')
    .replace(/(?<=^|\s)([*`])(\p{L}[^*`]*)(?<! )\1$/u, '$2')
}

/** A mark that is written once for each level, where it begins most lines and each step down adds just one. */
function withDepthMarks(lines: TypedLine[]): TypedLine[] {
  const marks = lines.map(({ text }) => repeatedMark.exec(text)?.[0] ?? '')
  const depths = marks.map((each) => each.replaceAll(' ', '').length)
  const isOutline =
    depths.includes(2) &&
    new Set(marks.filter(Boolean).map((each) => each[0])).size === 1 &&
    marks.filter(Boolean).length * 2 > lines.length &&
    depths.every((depth, at) => depth <= (depths[at - 1] ?? 0) + 1)
  if (!isOutline) return lines
  return lines.map(({ line, text }, at) => ({
    line,
    text: '  '.repeat(depths[at]) + text.slice(marks[at].length),
  }))
}

/** Whether the first line is a heading, or ends in a colon, over a list that has no other. */
export function hasTitle(lines: TypedLine[]): boolean {
  const isTitle = ({ text }: TypedLine): boolean => /^#{1,6}\s|:$/.test(text)
  return lines.length > 1 && isTitle(lines[0]) && !lines.slice(1).some(isTitle)
}
