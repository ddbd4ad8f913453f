import { columnKey } from '../io/column-key'
import type { ColumnChoice } from './document'
import { Refusal, taxonomyRefusal } from '../io/refusals'

export type Role = 'id' | 'title' | 'text' | 'tags' | 'doi' | 'pmid' | 'year'

/** What Scopus, Web of Science, Zotero, PubMed, Dimensions, Lens, IEEE Xplore, Embase and others call each field. */
const aliases: Record<Role, string> = {
  id: 'id eid key utuniquewosid utuniqueid publicationid lensid paperid documentid docid recordid',
  title:
    'title titles displayname documenttitle articletitle itemtitle primarytitle papertitle headline titel titre título titulo',
  text:
    'text abstract abstracts abstractinvertedindex abstractnote abstracttext paperabstract summary description body content contents ' +
    'fulltext zusammenfassung résumé resumen resumo',
  tags:
    'tags tag keywords keyword authorkeywords indexkeywords indexedkeywords keywordsplus keywordsdisplayname meshdescriptorname manualtags automatictags ' +
    'mesh meshterms meshheadings ieeeterms emtreemedicalindexterms emtreemedicalindextermsmajorfocus emtreedrugindexterms ' +
    'emtreedrugindextermsmajorfocus subjects subjectterms schlagwörter motsclés palabrasclave',
  doi: 'doi itemdoi',
  pmid: 'pmid pubmedid idspmid medlinepmid',
  year: 'year issued publicationyear pubyear yearpublished publicationdate datepublished jahr année año',
}

const roleOfKey = new Map(
  Object.entries(aliases).flatMap(([role, keys]) => keys.split(' ').map((key) => [key, role as Role])),
)

const choosable = ['title', 'text', 'tags', 'id'] as const

/** The user's choice comes before the role that a column's name usually has. */
export function roleOf(column: string, choice?: ColumnChoice, usual?: Role): Role | undefined {
  const key = columnKey(column)
  const known = usual ?? roleOfKey.get(key)
  if (!choice) return known
  const chosen = choosable.find((role) => chosenFor(role, choice).some((name) => columnKey(name) === key))
  return (
    chosen ?? (choosable.some((role) => role === known && choice[role] !== undefined) ? undefined : known)
  )
}

function chosenFor(role: (typeof choosable)[number], choice: ColumnChoice): string[] {
  return [choice[role] ?? []].flat().filter(Boolean)
}

export function isContent(role: Role | undefined): boolean {
  return role === 'title' || role === 'text' || role === 'tags'
}

export function checkColumns(
  file: string,
  columns: string[],
  roles: (Role | undefined)[],
  choice: ColumnChoice = {},
): void {
  const keys = new Set(columns.map(columnKey))
  const missing = choosable
    .flatMap((role) => chosenFor(role, choice))
    .find((name) => !keys.has(columnKey(name)))
  const hasLinks = keys.has('parent') && (keys.has('child') || keys.has('label')) && !roles.includes('title')
  if (hasLinks || keys.has('graphs') || keys.has('formatversion')) throw taxonomyRefusal(file)
  if (!missing && roles.some(isContent)) return
  if (keys.has('label') && (keys.has('synonyms') || keys.has('replaceby'))) {
    throw new Refusal(`${file} is a list of terms, not a file of documents.`, 'read as terms')
  }
  const listed = columns
    .filter(Boolean)
    .slice(0, 12)
    .map((name) => `"${name.slice(0, 40)}"`)
  throw new Refusal(
    `${file} has no column ${missing ? `"${missing}"` : 'that is known to hold titles, text or keywords'}. ` +
      `Its columns are ${listed.join(', ')}${columns.length > 12 ? ' and others' : ''}. ` +
      'Choose which to read (--text-column on the command line).',
    'choose columns',
  )
}
