/** "©" also marks trade names, and "(c)" the third of a list, so both count only where a notice would stand. */
const noticeStart =
  /(?:Crown )?(?:Copyright|COPYRIGHT):? ?(?:[AÂ]?©|\([cC]\)|(?=(?:19|20)\d\d\b))|©(?:(?<=(?:^|[.!?\n)\]] ?)©)| ?(?=(?:19|20)\d\d))|\((?<=(?:^|[.!?\n] ?)\()[cC]\) (?=(?:19|20)\d\d[,.]? [A-Z]|The Author)/

/** A licence is a sentence of its own. One that is quoted or discussed is the author's text. */
const licence =
  /(?<=^|[.!?\n)\]] ?)(?:This (?:is an [Oo]pen[ -][Aa]ccess (?:article|paper)|(?:article|work) is (?:protected by copyright|licensed under|an open[ -]access)))(?:[^.\n]|\.(?=[a-z\d/)])){0,400}\.?|(?<=\. )Reprinted by permission of [^\n]{1,150}$|\(Psyc(?:I[Nn][Ff][Oo]|ARTICLES) Database Record(?:[^.\n]|\.(?=[a-z\d/)])){0,400}\.?/g
const rightsReserved = /(?<=^|[.,!?\n)\]] {0,3})All [Rr]ights [Rr]eserved(?:\.|$)/g

/** EBSCO and ProQuest name the source of an abstract in brackets. EBSCO's terms of use then run to the end. */
const vendorNotice =
  /\s*\[(?:ABSTRACT FROM [A-Z]+|PUBLICATION ABSTRACT|PERIODICAL ABSTRACT|Copyright (?:&y&|©) [^\]]{1,60})\](?:\s*Copyright of [^]{0,1500}$)?|(?<=^|[.!?\n)\]]\s{0,3})Copyright of [^\n]{1,300}? is the property of [^]{0,400}?may not be copied[^]{0,900}$/g

/** What ERIC, MEDLINE, ProQuest and Wiley add to the end of an abstract. */
const indexersNote =
  / ?(?:\[Abstract copyright: [^\]]{1,400}\]|\[The dissertation citations contained here [^\]]{1,500}\]|[[(]Contains \d+ [^\])]{0,60}(?:tables?|figures?|notes?|references?)[^\])]{0,60}[\])]|\(ABSTRACT TRUNCATED[A-Z\d ]{0,20}\)|\((?:Source: journal abstract|Author(?:\/[A-Z]{2,4})+)\)|(?<=\. )(?:Adapted from the source document\.|This article is categorized under: [^]{1,500}$))/g

/** What shows that a run of names is a publisher's, where the record itself does not. */
const publisherMark =
  /\b(?:Ltd|Inc|LLC|GmbH|AG|B\.V|S\.A|Press|Publish\w+|Publications|Authors?|authors|Society|Association|Institute|Academy|College|University|Elsevier|Springer|Wiley|Taylor|IEEE|ACM|SAGE|Licensee|et al)\b/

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
  'ABSTRACT',
  'ghts Reserved',
  '(Psyc',
  '[The diss',
  'Contains ',
  '(Source: ',
  '(Author/',
  'Adapted from',
  'Reprinted by',
  'Ⓒ',
]

const longestNotice = 400

/** What the report calls it. */
export const noticeCut = "A publisher's notice"

/**
 * Drops a publisher's notices from the start, the middle or the end of a text, and keeps the sentences around them.
 * A user's own text may be about copyright, so there a notice must name a publisher, or open or close the text with "©".
 */
export function withoutCopyright(text: string, isPublished = true): string {
  if (!signs.some((sign) => text.includes(sign))) return text
  const reserved =
    /ghts [Rr]eserved/.test(text) && (noticeStart.test(text) || text.includes('protected by copyright'))
  let rest = text
    .replace(vendorNotice, '')
    .replace(indexersNote, '')
    .replace(/Ⓒ(?= ?\d{4})/, '©')
  if (isPublished || reserved || /[Oo]pen[ -][Aa]ccess|\(Psyc/.test(text))
    rest = rest.replace(licence, '').replace(rightsReserved, '')
  let kept = ''
  for (let match = noticeStart.exec(rest); match; match = noticeStart.exec(rest)) {
    kept += rest.slice(0, match.index)
    const after = rest.slice(match.index + match[0].length)
    const length = noticeLength(after.slice(0, longestNotice), kept.length > 0 && after.length < 150)
    const isAtEdge = kept.length === 0 || length === after.length
    const isNotice =
      publisherMark.test(after.slice(0, length)) ||
      (match[0].includes('©') ? isPublished || isAtEdge : (isPublished || reserved) && isAtEdge)
    if (!isNotice) kept += match[0]
    rest = isNotice ? after.slice(length) : after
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
