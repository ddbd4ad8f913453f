import { marks } from '../../matching/vocabulary'
import { classOf, defines, firstContentCode, functionWord, innerStop, wordClasses } from './word-codes'

/** The ways in which a sentence says that some things belong to a class. */
export const statementKinds = ['suchAs', 'including', 'andOther', 'isA', 'apposition', 'brackets'] as const
const [suchAs, including, andOther, isA, apposition, brackets] = statementKinds.keys()

/** Ranges of tokens, each from its start up to its end. */
export interface Statement {
  kind: number
  /** The words that name or describe the class. */
  classStart: number
  classEnd: number
  /** Where the class's own noun ends. */
  headEnd: number
  membersStart: number
  membersEnd: number
}

const [such, as, like, e, g, eg, forWord, example, instance, known, other, of, the] =
  'such as like e g eg for example instance known other of the'.split(' ').map(functionWord)
const longestItem = 5
const longestList = 48

/** By code, whether a statement can turn on the token. Most tokens are passed over on this alone. */
const isCue = Uint8Array.from(wordClasses, (wordClass, code) =>
  Number(
    wordClass === 'copula' ||
      wordClass === 'introducer' ||
      code === defines ||
      [such, like, g, eg, example, instance, known, other, marks.comma, marks.open, marks.colon].includes(
        code,
      ),
  ),
)

/** Hearst's patterns and definitions in English, found from function words and marks alone. */
export function findStatements(sentence: Uint16Array): Statement[] {
  const found: Statement[] = []
  for (let at = 1; at < sentence.length - 1; at++) {
    if (sentence[at] >= firstContentCode || isCue[sentence[at]] === 0) continue
    const statement = statementAt(sentence, at)
    if (statement && statement.classEnd > statement.classStart) found.push(statement)
  }
  return found
}

function statementAt(codes: Uint16Array, at: number): Statement | undefined {
  const code = codes[at]
  const before = codes[at - 1]
  const next = codes[at + 1]
  if (code === marks.comma || code === marks.open || code === marks.colon) {
    if (classOf(next) === 'article') return defining(apposition, codes, at, at + 1)
    const isList = code !== marks.comma && before >= firstContentCode && next >= firstContentCode
    return isList ? listing(brackets, codes, at, at + 1) : undefined
  }
  if (code === defines) return { ...defining(isA, codes, at, at + 1), membersStart: 0, membersEnd: at }
  if (code === such) return next === as ? listing(suchAs, codes, at, at + 2) : undefined
  if (code === known) return next === as ? listing(including, codes, at, at + 2) : undefined
  if (code === like || code === eg) return listing(suchAs, codes, at, at + 1)
  if (code === g) return at > 2 && codes[at - 2] === e ? listing(suchAs, codes, at - 2, at + 1) : undefined
  if (code === example || code === instance) {
    return before === forWord ? listing(suchAs, codes, at - 1, at + 1) : undefined
  }
  if (code === other) {
    const joint = classOf(before) === 'quantifier' && at > 1 ? at - 2 : at - 1
    return classOf(codes[joint]) === 'conjunction' ? defining(andOther, codes, joint, at + 1) : undefined
  }
  if (classOf(code) === 'introducer') return listing(including, codes, at, at + 1)
  // A plural needs no article: "statins are drugs that".
  const names = classOf(next) === 'article' || classOf(next) === 'sort' || code === are
  return names ? defining(isA, codes, at, at + 1) : undefined
}
const are = functionWord('are')

/** The class comes first, and its members after the cue. */
function listing(kind: number, codes: Uint16Array, cueStart: number, cueEnd: number): Statement {
  let classEnd = cueStart
  while (classEnd > 0 && codes[classEnd - 1] <= innerStop && codes[classEnd - 1] !== marks.close) classEnd--
  classEnd = beforeBrackets(codes, classEnd)
  let classStart = classEnd
  while (classStart > 0 && classEnd - classStart < 6 && continuesPhrase(codes[classStart - 1])) classStart--

  let membersStart = cueEnd
  while (membersStart < codes.length && codes[membersStart] <= innerStop) membersStart++
  const limit = Math.min(codes.length, membersStart + longestList)
  let membersEnd = membersStart
  for (let words = 0, isLast = false; membersEnd < limit; membersEnd++) {
    const code = codes[membersEnd]
    if (code === marks.open) {
      const close = codes.indexOf(marks.close, membersEnd)
      if (close < 0 || close >= limit) break
      membersEnd = close
    } else if (code === marks.comma || classOf(code) === 'conjunction') {
      if (isLast && code === marks.comma) break
      isLast ||= code !== marks.comma
      words = 0
    } else if (!continuesPhrase(code) || ++words > longestItem) break
  }
  return { kind, classStart, classEnd, headEnd: classEnd, membersStart, membersEnd }
}

/** The members come first, and the class after the cue. */
function defining(kind: number, codes: Uint16Array, cueStart: number, cueEnd: number): Statement {
  const membersEnd = beforeBrackets(codes, codes[cueStart - 1] === marks.comma ? cueStart - 1 : cueStart)
  let membersStart = membersEnd
  for (let words = 0; membersStart > 0 && membersEnd - membersStart < longestList; membersStart--) {
    const code = codes[membersStart - 1]
    if ((kind === andOther && code === marks.comma) || classOf(code) === 'conjunction') words = 0
    else if (code < firstContentCode || ++words > longestItem) break
  }
  // In "the cause of asthma is a", the subject is not asthma.
  if (kind !== andOther && membersStart > 0 && classOf(codes[membersStart - 1]) === 'preposition') {
    if (kind === isA || membersStart < 3) membersStart = membersEnd
  }

  const limit = Math.min(codes.length, cueEnd + (kind === isA ? 18 : kind === apposition ? 12 : 6))
  let headEnd = cueEnd
  for (; headEnd < limit; headEnd++) {
    const code = codes[headEnd]
    const skipsOf = code === of && classOf(codes[headEnd - 1]) === 'sort'
    const joinsAdjectives = kind === isA && code === marks.comma && headEnd - cueEnd < 3
    if (!skipsOf && !joinsAdjectives && (code === of || !continuesPhrase(code))) break
  }
  let classEnd = headEnd
  while (classEnd < limit && codes[classEnd] > marks.semicolon) classEnd++
  return { kind, classStart: cueEnd, classEnd, headEnd, membersStart, membersEnd }
}

function continuesPhrase(code: number): boolean {
  if (code >= firstContentCode || code === of || code === the) return true
  const wordClass = wordClasses[code]
  return wordClass === 'article' || wordClass === 'quantifier' || wordClass === 'sort'
}

/** Steps back over an abbreviation in brackets. */
function beforeBrackets(codes: Uint16Array, end: number): number {
  if (end < 3 || codes[end - 1] !== marks.close) return end
  const open = codes.lastIndexOf(marks.open, end - 1)
  return open >= 0 && end - open <= 6 ? open : end
}

/** What a mention is to a statement. The first three are members, surest first; the others name the class. */
export const roles = { item: 0, itemHead: 1, itemStart: 2, className: 3, classHead: 4, inClass: 5 } as const

export function roleIn(
  statement: Statement,
  codes: Uint16Array,
  start: number,
  end: number,
): number | undefined {
  const opens = start === 0 || codes[start - 1] < firstContentCode
  if (start >= statement.classStart && end <= statement.classEnd) {
    // After "and other", the class may run on into the verb.
    if (end !== statement.headEnd)
      return statement.kind === andOther && start === statement.classStart ? roles.classHead : roles.inClass
    return opens ? roles.className : roles.classHead
  }
  if (start < statement.membersStart || end > statement.membersEnd) return undefined
  if (start > statement.membersStart && codes[start - 1] === of) return undefined
  if (end === statement.membersEnd || codes[end] < firstContentCode)
    return opens ? roles.item : roles.itemHead
  // The last item of a list may run on into the verb.
  const isLast = start > statement.classStart && statement.membersEnd - end < longestItem
  return opens && isLast && !codes.subarray(end, statement.membersEnd).includes(marks.comma)
    ? roles.itemStart
    : undefined
}
