import { listLiteral } from '../io/cells'
import type { Role } from './columns'
import type { Document } from './document'

export function emptyDocument(): Document {
  return { id: '', title: '', text: '', tags: [] }
}

/** As against a user's own record, such as a report or an answer to a questionnaire. */
export function isPublished({ doi, pmid, authors, source }: Document): boolean {
  return Boolean(doi ?? pmid ?? (authors && source))
}

/** Texts, tags and authors add up; of the other fields, the first that holds something counts. */
export function setField(document: Document, role: Role, value: string, commasSeparate = true): void {
  if (!value) return
  switch (role) {
    case 'id':
    case 'title':
    case 'source':
      document[role] ||= value
      break
    case 'text':
      if (document.text !== value) document.text = document.text ? `${document.text}\n${value}` : value
      break
    case 'authors':
      document.authors = [document.authors ?? [], value].flat().join('; ')
      break
    case 'tags':
      for (const tag of splitTags(value, commasSeparate)) document.tags.push(tag)
      break
    case 'doi':
      document.doi ??= /10\.\d{4,9}\/\S+/.exec(value)?.[0].toLowerCase().replace(/[.,]$/, '')
      break
    case 'pmid':
      document.pmid ??= /(?:^|[/: ])([1-9]\d{0,8})(?:\.0|\/)?$/.exec(value)?.[1]
      break
    case 'year':
      document.year ??= Number(/(?<!\d)(1[5-9]|20)\d\d/.exec(value)?.[0]) || undefined
  }
}

/** A comma separates tags only where nothing else does, since headings such as "Leukemia, Myeloid" hold one. */
function splitTags(list: string, commasSeparate: boolean): string[] {
  const literal = listLiteral(list)
  if (literal) return literal
  const sure = /[;|\r\n；，、]| · /
  const separator = !commasSeparate || sure.test(list) ? sure : /(?<!\d),|,(?!\d)/
  return list
    .replace(/^key ?words?: /i, '')
    .split(separator)
    .map((tag) => tag.trim())
    .filter(Boolean)
}
