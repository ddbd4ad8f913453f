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
