import { combining, latex2unicode } from 'unicode2latex'

const symbols = new Map(Object.entries(latex2unicode))
const accents = new Map(Object.entries(combining.tounicode))

const accented = /\\(?:([`'^"~=.])|([uvHrcdk])(?=[ {])) ?\{?(?:\\([ij])(?![a-z]) ?|([A-Za-z]))/g

/**
 * Accents and symbols become characters, and other commands leave their text. Databases write "50%" and "$5"
 * without escaping them, so neither starts a comment or a formula unless it looks like one.
 */
export function latexToText(latex: string): string {
  if (!/[\\{}$~\n]|--/.test(latex)) return latex.trim()
  return latex
    .replace(/(?<!\\)\$([^$\s](?:[^$]{0,80}[^$\s\\])?)\$(?!\d)/g, (_, formula: string) =>
      formula.replace(/(?<!\\)[_^]/g, ''),
    )
    .replace(accented, (_, sign?: string, letter?: string, dotless?: string, base?: string) => {
      return `${dotless ?? base}${accents.get(sign ?? letter!)}`
    })
    .replace(/(?<!\\)[{}]|(?<=\w)~(?=\w)|\\(?:[A-Za-z]+ ?|[^])/g, replacement)
    .replace(/---?/g, (dashes) => (dashes.length === 2 ? '–' : '—'))
    .replace(/\s+/g, ' ')
    .trim()
    .normalize()
}

function replacement(markup: string): string {
  if (markup === '~' || markup === '\\\\' || markup === '\\ ') return ' '
  if (markup === '\\-') return ''
  const symbol = symbols.get(markup.trimEnd())
  if (typeof symbol !== 'string') return /^\\[^A-Za-z]/.test(markup) ? markup[1] : ''
  // TeX swallows the space after a command, which is meant only inside a word: "Stra\ss e".
  return markup.endsWith(' ') && !/\p{Script=Latin}/u.test(symbol) ? `${symbol} ` : symbol
}

const formula =
  /(?<![\\$\w])(\$\$?)([^$\s](?:[^$\n]{0,80}[^$\s\\])?)\1(?![\d$])|(?<=\w)\$([_^][^$\s]{1,30})\$|\\\(([^$\n]{1,80}?)\\\)/g
const styled = /\\(?:emph|text(?:it|bf|sc|tt|rm))\{([^{}\\$]{1,200})\}/g
const style = /^\\(?:math(?:rm|it|bf|sf|cal|bb)|text(?:rm|it|bf)?|rm|it|bf|mbox)$/

/**
 * Text that is no TeX may still hold its formulas, as arXiv's abstracts do. Only one that cannot be a price or a
 * variable of a program is changed, and only if each of its commands has a character.
 */
export function withPlainFormulas(text: string): string {
  if (!/[$\\]/.test(text)) return text
  return text.replace(styled, '$1').replace(formula, (whole, _, ...found: (string | undefined)[]) => {
    const content = (found[0] ?? found[1] ?? found[2])!.trim()
    const isMath = /^[A-Za-z]$|\\[A-Za-z]|[_^][{\d]|^[A-Za-z]?[_^]\S$/.test(content)
    const isKnown = (command: string): boolean =>
      style.test(command) || typeof symbols.get(command) === 'string'
    return isMath && (content.match(/\\[A-Za-z]+/g) ?? []).every(isKnown)
      ? latexToText(`$${content}$`)
      : whole
  })
}
