import { decodeHTMLStrict } from 'entities/decode'

/** Without an equals sign they are none, as in "a<b and c>d". */
const attributes = '(?:\\s[^<>=]{0,100}=[^<>]{0,300}| )?/?'
const tagsOf = (names: string): RegExp =>
  new RegExp(`</?(?:jats:|ns\\d:|ce:)?(?:${names})${attributes}>`, 'gi')

/** Formulas in TeX, and the heading "Abstract", say nothing of a subject. */
const dropped =
  /<((?:jats:)?tex-math|tex|(?:mml:)?annotation|style|script)\b[^<>]{0,300}>[^<]{0,5000}<\/\1>|<(jats:title|title|h\d)>[^<]{0,40}<\/\2>(?=\s*[^\s])/gi
const inline = tagsOf(
  'i|em|b|strong|u|a|span|font|small|sub|sup|inf|scp|sc|italic|bold|underline|monospace|roman|subscript|superscript|emphasis|' +
    'xref|uri|url|email|ext-link|named-content|styled-content|inline-formula|inline-graphic|formula|alternatives|' +
    'mml:\\w+|math|mrow|mi|mn|mo|mtext|msub|msup|msubsup|mfrac|semantics',
)
const block = tagsOf(
  'p|br|hr|div|h\\d|ul|ol|li|blockquote|sec|section|title|para|abstract|abstracttext|list|list-item|disp-formula|jats:[\\w-]+',
)

/** Springer wraps each formula in a whole TeX document. */
const texDocument = /\s*\\documentclass\b[^]{0,2000}?\\end\{document\}\s*/g
/** What stands for a picture or a formula in an abstract. */
const omission =
  / ?(?:Graphical [Aa]bstract:? ?)?\[(?:(?:Formula|Figure|Table|Image|Display)(?: presented| omitted|(?: not available)?: see (?:full)?text)\.?|GRAPHICS?)\](?: ?\.$)?/g
/** Wiley leaves the heading in. It must not be a sentence's first word, as in "Abstract Meaning Representation". */
const heading =
  /^(?:ABSTRACT[:.]?|Abstract[:.]|Abstract(?=\s+(?:The|Th[ie]se?|We|In|An?|Background|Purpose|Objectives?|Aims?)\b))\s+(?=\p{Lu}(?!\p{Lu}))/u

/** Markup closes its elements. A text about HTML may well name one, as in "the <p> element". */
const sureTag = /<\/[a-z][\w:-]*>|<!\[CDATA\[|<(?:br|jats:|mml:)[^<>]{0,300}>|^<p>|[.!?] ?<p> ?\p{Lu}/iu
/** Databases escape markup once, and some twice. */
const escapings = 2

/** A field of an exported record without its HTML, JATS and formula markup, and with its entities as characters. */
export function withoutMarkup(field: string): string {
  let text = field.includes('\\documentclass') ? field.replace(texDocument, ' ') : field
  text = text.replace(heading, '')
  if (text.includes('[')) text = text.replace(omission, '')
  for (let round = 0; round <= escapings; round++) {
    if (text.includes('<') && sureTag.test(text)) {
      text = withoutElements(text.replace(dropped, ' ').replace(inline, '').replace(block, ' '))
        .replace(/ {2,}/g, ' ')
        .trim()
    }
    const decoded = round < escapings && text.includes('&') ? decodeHTMLStrict(text) : text
    if (decoded === text) break
    text = decoded
  }
  return text
}

/** Takes out the tags of any other element that is closed, and keeps what it holds. */
function withoutElements(text: string): string {
  const closed = new Set(text.match(/(?<=<\/)[a-z][\w:-]*(?=>)/gi))
  return text
    .replace(/<!\[CDATA\[|\]\]>|<!--[^<>]{0,300}-->/g, '')
    .replace(/<\/?([a-z][\w:-]*)(?:\s[^<>=]{0,100}=[^<>]{0,300}| )?\/?>/gi, (tag, name: string) =>
      closed.has(name) ? '' : tag,
    )
}
