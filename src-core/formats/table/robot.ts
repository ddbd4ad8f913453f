// A ROBOT template says in its second row what each column holds.
import type { SynonymScope } from '../../taxonomy/model'
import { tidyLabel } from '../../taxonomy/names'
import type { Column } from './columns'

export function isDirectiveRow(cells: string[]): boolean {
  const isDirective = (cell: string): boolean =>
    /^(ID|LABEL|TYPE|CLASS_TYPE|DOMAIN|RANGE|CHARACTERISTIC|CI)\b|^>*(A[LTI]?|[SED]?[CP]|[TSD]?I) \S/.test(
      cell,
    )
  const filled = cells.filter(Boolean).map(tidyLabel)
  return (
    filled.some((cell) => cell === 'ID' || cell.includes(' %')) &&
    filled.filter(isDirective).length >= Math.max(2, filled.length * 0.7) &&
    filled.some((cell) => /^LABEL$|^AL? \S| %/.test(cell))
  )
}

export function directiveColumn(cell: string): Column {
  const [directive, separator] = tidyLabel(cell).split(/\s+SPLIT=/)
  if (directive === 'ID') return { role: 'id' }
  if (directive === 'LABEL') return { role: 'label' }
  if (/^(S?C %|CI)$/.test(directive)) return { role: 'parent', separator }
  if (/^S?C ('?part[ _]of'?|(obo:)?BFO[:_]0000050) some %$/.test(directive))
    return { role: 'parent', relation: 'part', separator }
  const [, property = '', language] = /^A[LT]? (.+?)(?:@([\w-]+)|\^\^\S+)?$/.exec(directive) ?? []
  const scope = /(broad|narrow|related)[ _]?synonym/i.exec(property)?.[1].toLowerCase() as
    SynonymScope | undefined
  if (/synonym'?$|altLabel|alternative (term|label)|IAO[:_]0000118/i.test(property))
    return { role: 'synonyms', language, separator, scope }
  if (/definition'?$|IAO[:_]0000115/.test(property)) return { role: 'definition', language }
  if (/^(rdfs:)?comment$/.test(property)) return { role: 'note', language }
  return { role: /^(rdfs:)?label$/.test(property) ? 'label' : 'ignored', language }
}
