import { columnKey } from '../io/column-key'
import type { ColumnChoice } from './document'

export type Role = 'id' | 'title' | 'text' | 'tags' | 'doi' | 'pmid' | 'year'

/** What Scopus, Web of Science, Zotero, PubMed, Dimensions, Lens, IEEE Xplore, Embase and others call each field. */
const aliases: Record<Role, string> = {
  id: 'id eid key ut utuniquewosid utuniqueid publicationid lensid paperid documentid docid recordid',
  title:
    'title titles ti documenttitle articletitle itemtitle primarytitle papertitle headline titel titre título titulo',
  text:
    'text abstract abstracts ab abstractnote abstracttext paperabstract summary description body content contents ' +
    'fulltext zusammenfassung résumé resumen resumo',
  tags:
    'tags tag keywords keyword authorkeywords indexkeywords indexedkeywords keywordsplus de manualtags automatictags ' +
    'mesh meshterms meshheadings ieeeterms subjects subjectterms schlagwörter motsclés palabrasclave',
  doi: 'doi di itemdoi',
  pmid: 'pmid pubmedid pm medlinepmid',
  year: 'year py publicationyear pubyear yearpublished publicationdate datepublished date jahr année año',
}

const roleOfKey = new Map(
  Object.entries(aliases).flatMap(([role, keys]) => keys.split(' ').map((key) => [key, role as Role])),
)

/** The user's choice settles the ID, title, text and tags. The fields that tell duplicates are always known by name. */
export function roleOf(column: string, choice?: ColumnChoice): Role | undefined {
  const key = columnKey(column)
  const known = roleOfKey.get(key)
  if (!choice) return known
  const isThis = (name?: string): boolean => name !== undefined && columnKey(name) === key
  if (isThis(choice.title)) return 'title'
  if (choice.text.some(isThis)) return 'text'
  if (choice.tags.some(isThis)) return 'tags'
  if (isThis(choice.id)) return 'id'
  return known === 'doi' || known === 'pmid' || known === 'year' ? known : undefined
}

export function isContent(role: Role | undefined): boolean {
  return role === 'title' || role === 'text' || role === 'tags'
}
