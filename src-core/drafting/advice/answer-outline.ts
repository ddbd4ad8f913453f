import type { Concept } from '../../taxonomy/model'
import { answerBlocks, type AnswerLine, type LineReading } from './answer-lines'
import { isMarked, readChance, readCloseDoubt, readDoubt, type Mark } from './answer-marks'
import type { Names } from './names'

/** A line of the answer, in the place that its indent gives it. */
export interface OutlineItem {
  text: string
  /** The concepts that go by its name: usually one, or none. */
  named: Concept[]
  /** What it gives after "=". */
  synonyms: Concept[]
  isHeading: boolean
  mark: Mark
  above?: OutlineItem
  hasChildren: boolean
}

type Name = Pick<OutlineItem, 'text' | 'named' | 'synonyms' | 'mark'>

/** What a line holds: a name, a path down to one ("A > B"), or a name with a list below it ("A: b, c"). */
interface Statement {
  line: LineReading
  path: Name[]
  members: Name[]
}

/** The outline in an answer, without the prose around it. */
export function answerOutline(text: string, names: Names): { items: OutlineItem[]; isOpen: boolean } {
  const blocks = answerBlocks(text).map(({ lines, ...block }) => {
    const statements = lines.flatMap((line) => readStatement(line, names) ?? [])
    const named = statements.flatMap(({ path, members }) =>
      [...path, ...members].flatMap(({ named }) => named),
    )
    return { ...block, statements, concepts: new Set(named) }
  })
  const size = (chosen: typeof blocks): number => chosen.reduce((sum, { concepts }) => sum + concepts.size, 0)
  const fenced = blocks.filter(({ isFenced }) => isFenced)
  const outlines = fenced.length > 0 && 2 * size(fenced) >= size(blocks) ? fenced : blocks
  // A chat that corrects itself writes the outline twice.
  const last = outlines.findLast(({ concepts }) => concepts.size > 0)
  const isRewritten = (block: (typeof blocks)[number]): boolean =>
    block !== last &&
    [...block.concepts].filter((each) => last!.concepts.has(each)).length > 0.8 * block.concepts.size
  const statements = outlines.flatMap((block) => (isRewritten(block) ? [] : block.statements))
  return {
    items: nest(statements),
    isOpen: outlines.some(({ isOpen, concepts }) => isOpen && concepts.size > 0),
  }
}

function readStatement(readings: AnswerLine, names: Names): Statement | undefined {
  const { reading: line = readings.at(-1)!, named } = names.match(readings) ?? {}
  const { text } = line
  const alone = (name: Name): Statement => ({ line, path: [name], members: [] })
  if (named) return alone({ text, named, synonyms: [], mark: line.mark })

  const nameOf = (part: string): Name => {
    let mark: Mark = { doubt: 0 }
    const sides = part.split(/\s=\s/).map((side) => {
      const whole = side.trim()
      const bare = readChance(whole) ?? readDoubt(whole) ?? readCloseDoubt(whole)
      const readings = [{ text: whole, mark }, ...(bare ? [bare] : [])]
      const { reading = readings.at(-1)!, named = [] } = names.match(readings) ?? {}
      mark = reading.mark
      return { text: reading.text.trim(), named }
    })
    const [named = [], ...others] = sides.map(({ named }) => named).filter(({ length }) => length > 0)
    return {
      text: sides.map(({ text }) => text).join(' = '),
      named,
      synonyms: others.map(([concept]) => concept),
      mark,
    }
  }
  const withMark = (parts: Name[]): Name[] =>
    parts.map((part, at) =>
      at === parts.length - 1 && isMarked(line.mark) ? { ...part, mark: line.mark } : part,
    )
  const listOf = (list: string): Name[] | undefined => {
    const parts = withMark(list.split(list.includes(';') ? /(?<!%);/ : /(?<!%),/).map(nameOf))
    return 2 * parts.filter(({ named }) => named.length > 0).length > parts.length ? parts : undefined
  }

  const path = withMark(text.split(/\s(?:>|›|→|->)\s/).map(nameOf))
  if (path.at(-1)!.named.length > 0) return { line, path, members: [] }
  const colon = text.search(/(?<!%, or): /)
  const members = listOf(text.slice(colon + 1))
  if (members) return { line, path: colon > 0 ? [nameOf(text.slice(0, colon))] : [], members }
  // A remark after the term: "tariffs (or under policy)", "tariffs – a kind of tax".
  for (const { index } of line.isHeading
    ? []
    : [...text.matchAll(/\s(?:[([#←]|\*\(|[-–—]\s|\/\/)|:\s/g)].slice(0, 4).reverse()) {
    const name = nameOf(text.slice(0, index))
    if (name.named.length > 0) return alone({ ...name, mark: isMarked(name.mark) ? name.mark : line.mark })
  }
  const isProse =
    text.length > 150 || (!line.isHeading && (/[.!]$/.test(text) || text.split(' ').length > 10))
  return isProse ? undefined : alone({ text, named: [], synonyms: [], mark: line.mark })
}

function nest(statements: Statement[]): OutlineItem[] {
  const items: OutlineItem[] = []
  const open: { item: OutlineItem; line: LineReading; indentsChildren?: boolean }[] = []
  const add = (name: Name, isHeading: boolean, above?: OutlineItem): OutlineItem => {
    if (above) above.hasChildren = true
    items.push({ ...name, isHeading, above, hasChildren: false })
    return items.at(-1)!
  }
  for (const { line, path, members } of statements) {
    const holds = ({ line: { indent, level }, indentsChildren }: (typeof open)[number]): boolean =>
      indent < line.indent ||
      (indent === line.indent && level < line.level && (!indentsChildren || line.isHeading))
    while (open.length > 0 && !holds(open.at(-1)!)) open.pop()
    const holder = open.at(-1)
    if (holder) holder.indentsChildren ??= holder.line.indent < line.indent
    let above = holder?.item
    path.forEach((name, at) => (above = add(name, line.isHeading && at === 0, above)))
    for (const member of members) add(member, false, above)
    if (path.length > 0) open.push({ item: above!, line })
  }
  return items
}
