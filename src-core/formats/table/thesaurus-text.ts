import { tidyLabel } from '../../taxonomy/names'
import type { Outline } from '../import/outline'

/** The tags of ISO 25964, and the words that thesauri spell out for them. */
const tags = {
  parent: 'BT[GIP1]?|Broader Terms?',
  child: 'NT[GIP1]?|Narrower Terms?',
  related: 'RT|Related Terms?',
  synonym: 'UF|Used? For',
  preferred: 'USE|Use',
  note: 'SN|Scope Note',
  definition: 'DEF|Definition',
  other: '[BN]T[2-9]|TT|HN|MT|SC|CC',
}
type Tag = keyof typeof tags
const tagged = new RegExp(
  `^(?:${Object.entries(tags)
    .map(([tag, words]) => `(?<${tag}>${words})`)
    .join('|')})(?::\\s*|\\s+)(?=\\S)`,
)

/** Reads a thesaurus's alphabetical display: each term, and under it its BT, NT, RT, UF and SN. False for other text. */
export function readThesaurusText(lines: string[], outline: Outline): boolean {
  const matches = lines.map((line) => tagged.exec(line.trim())?.groups)
  const links = matches.filter((groups) => groups?.parent ?? groups?.child).length
  if (matches[0] || links < 2 || matches.filter(Boolean).length * 5 < lines.length) return false

  const concept = (label: string): string => {
    if (!outline.entries.get(label)?.declared) outline.addText(label, 'label', label)
    return outline.declare(label).key
  }
  const statements: { term: string; tag?: Tag; value: string }[] = []
  lines.forEach((line, at) => {
    const groups = matches[at]
    const value = tidyLabel(groups ? line.trim().replace(tagged, '') : line)
    const last = statements.at(-1)
    if (groups)
      statements.push({
        term: last!.term,
        tag: (Object.keys(tags) as Tag[]).find((tag) => groups[tag]),
        value,
      })
    else if (!last?.tag || !/^\s/.test(line)) statements.push({ term: value, value })
    else if (last.tag === 'note' || last.tag === 'definition') last.value += ` ${value}`
    else statements.push({ ...last, value })
  })
  const entryTerms = new Set(statements.filter(({ tag }) => tag === 'preferred').map(({ term }) => term))
  for (const { term, tag, value } of statements) {
    if (tag === 'preferred') outline.addText(concept(value), 'synonym', term)
    else if (tag === 'other' || (tag && entryTerms.has(term))) outline.notes.skip('other line of a term')
    else if (tag === 'parent') outline.link(concept(term), concept(value))
    else if (tag === 'child') outline.link(concept(value), concept(term))
    else if (tag === 'related') outline.relate(concept(term), concept(value))
    else if (tag) outline.addText(concept(term), tag, value)
    else if (!entryTerms.has(term)) concept(term)
  }
  return true
}
