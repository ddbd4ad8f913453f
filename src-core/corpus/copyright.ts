/** "©" also marks trade names, and "(c)" the third of a list, so both count only where a notice would stand. */
const noticeStart =
  /(?:Crown )?(?:Copyright|COPYRIGHT):? ?(?:[AÂ]?©|\([cC]\)|(?=(?:19|20)\d\d\b))|©(?:(?<=(?:^|[.!?\n)\]] ?)©)| ?(?=(?:19|20)\d\d))|\((?<=(?:^|[.!?\n] ?)\()[cC]\) (?=(?:19|20)\d\d[,.]? [A-Z]|The Author)/

const licence =
  /(?:This (?:is an [Oo]pen[ -][Aa]ccess (?:article|paper)|(?:article|work) is (?:protected by copyright|licensed under|an open[ -]access))|All rights reserved|\(PsycI[Nn][Ff][Oo] Database Record)(?:[^.\n]|\.(?=[a-z\d/)])){0,400}\.?/g

/** The words of a notice that are not names. */
const noticeWords = new Set(
  (
    'the of and for on by in at to a an de la du der et al s plc behalf part all rights reserved published publishing ' +
    'author authors under exclusive license licence licensee permission with trading as their employer copyright'
  ).split(' '),
)

/** Few texts hold any of these, and looking for them is quick. */
const signs = [
  '©',
  'yright',
  'YRIGHT',
  '(c) ',
  '(C) ',
  'ghts reserved',
  'This is an ',
  'This article',
  'This work is',
]

const longestNotice = 400

/** Drops a publisher's notices from the start, the middle or the end of a text, and keeps the sentences around them. */
export function withoutCopyright(text: string): string {
  if (!signs.some((sign) => text.includes(sign))) return text
  let rest = text.replace(licence, '')
  let kept = ''
  for (let match = noticeStart.exec(rest); match; match = noticeStart.exec(rest)) {
    const before = rest.slice(0, match.index)
    const after = rest.slice(match.index + match[0].length)
    kept += before
    rest = after.slice(noticeLength(after.slice(0, longestNotice), kept.length > 0 && after.length < 150))
  }
  return (kept + rest).trim()
}

/** A notice is a run of names. It ends with the last sentence before ordinary words begin. */
function noticeLength(text: string, closesText: boolean): number {
  let sentenceStart = 0
  let lastName = 0
  for (const { 0: word, index } of text.matchAll(/\p{Lu}\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{Ll}+|\n/gu)) {
    if (word === '\n') return index
    if (/^\p{Lu}/u.test(word)) {
      lastName = index
      if (/[.)]\s*$/.test(text.slice(Math.max(0, index - 3), index)) && text[index + word.length] !== '.')
        sentenceStart = index
    } else if (!noticeWords.has(word) && !/\S/.test(text[index - 1] ?? '')) {
      // A society's name at the very end may be in lower case.
      return sentenceStart || (closesText ? text.length : lastName)
    }
  }
  return text.length < longestNotice ? text.length : sentenceStart
}
