import { columnKey } from '../io/column-key'
import type { ColumnChoice } from './document'
import { Refusal, taxonomyRefusal } from '../io/refusals'
import { firstOf } from '../wording'

export type Role = 'id' | 'title' | 'text' | 'tags' | 'doi' | 'pmid' | 'year' | 'authors' | 'source'

/** What Scopus, Web of Science, Zotero, PubMed, Dimensions, Lens, IEEE Xplore, Embase and others call each field. */
const aliases: Record<Role, string> = {
  id: 'id eid key utuniquewosid utuniqueid publicationid lensid iddalente paperid documentid docid recordid proquestdocumentid',
  title:
    'title titles displayname documenttitle articletitle itemtitle primarytitle titleprimary papertitle headline studytitle brieftitle projecttitle inventiontitle dctitle ' +
    'titel titre título titulo titolo tytuł название заглавие 标题 题名 篇名 タイトル 제목',
  text:
    'text abstract abstracts abstractinvertedindex abstractnote abstracttext paperabstract summary description descriptions body content contents ' +
    'fulltext bodytext briefsummary detaileddescription projectabstract abstractnarration dcdescription beschreibung zusammenfassung kurzfassung kurzfassungabstract résumé resumen resumo riassunto samenvatting streszczenie аннотация 摘要 抄録 초록',
  tags:
    'tags tag keywords keyword keywordlist authorkeywords indexkeywords indexedkeywords keywordsplus keywordsdisplayname meshdescriptorname manualtags automatictags ' +
    'mesh meshterms meshheadings meshsubjectheadings ieeeterms emtreemedicalindexterms emtreemedicalindextermsmajorfocus emtreedrugindexterms ' +
    'emtreedrugindextermsmajorfocus medicalindexterms drugindexterms subjects subjectterms subjectheadings keywordheading descriptors ' +
    'labels projectterms authkeywords controlledterms uncontrolledterms mainheading meshheadinglist dcsubject thema 关键字 關鍵詞 identifierkeyword identifierkeywords authorsuppliedkeywords schlagwörter schlagworte schlüsselwörter stichwörter motsclés motclé motsclefs ' +
    'palabrasclave palabrasclaves palavraschave palavraschaves parolechiave trefwoorden słowakluczowe ключевыеслова 关键词 キーワード 키워드',
  doi: 'doi itemdoi prismdoi digitalobjectidentifier',
  pmid: 'pmid pubmedid idspmid medlinepmid',
  year:
    'year issued publicationyear pubyear yearpublished yearofpublication publicationdate datepublished dateofpublication pubdate pubtime prismcoverdate ' +
    'jahr erscheinungsjahr année annéedepublication año añodepublicación ano anodepublicação anno jaar rok год 年份',
  authors:
    'author authors authorsprimary authornames authorstring authorships authorshipsauthordisplayname dccreator autor autoren autores auteur auteurs autori 作者',
  source:
    'source sourcetitle publicationtitle journal journaltitle journalname journalbook booktitle containertitle periodicalfull ' +
    'pubtitle primarylocationsourcedisplayname prismpublicationname venue zeitschrift revue revista títulodafonte',
}

const roleOfKey = new Map(
  Object.entries(aliases).flatMap(([role, keys]) => keys.split(' ').map((key) => [key, role as Role])),
)

const choosable = ['title', 'text', 'tags', 'id', 'authors', 'source', 'year', 'doi'] as const

/** The user's choice comes before the role that a column's name usually has. */
export function roleOf(column: string, choice?: ColumnChoice, usual?: Role): Role | undefined {
  const key = columnKey(column)
  // CNKI gives each heading twice, as in "Title-题名".
  const known = usual ?? roleOfKey.get(key) ?? roleOfKey.get(key.replace(/(?<=[a-z])\p{sc=Han}+$/u, ''))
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

/** The first column that the user chose and that is not among these. */
export function missingColumn(columns: string[], choice: ColumnChoice = {}): string | undefined {
  const keys = new Set(columns.map(columnKey))
  return choosable.flatMap((role) => chosenFor(role, choice)).find((name) => !keys.has(columnKey(name)))
}

/** Of several columns of text or keywords, a sheet needs only one, if the workbook has the others. */
export function choiceForSheet(choice: ColumnChoice, own: string[], ofWorkbook: string[]): ColumnChoice {
  const narrowed = (names?: string[]): string[] | undefined => {
    const present = names?.filter((name) => own.includes(columnKey(name)))
    return present?.length && names!.every((name) => ofWorkbook.includes(columnKey(name))) ? present : names
  }
  return { ...choice, text: narrowed(choice.text), tags: narrowed(choice.tags) }
}

/** A line for the report, if there are any such names. */
export function unreadNote(kind: string, names: string[]): string[] {
  const quoted = [...new Set(names)].map((name) => `"${name.slice(0, 40)}"`)
  return quoted.length > 0 ? [`These ${kind} were not read: ${firstOf(quoted, 8, ', ')}.`] : []
}

export function checkColumns(
  file: string,
  columns: string[],
  roles: (Role | undefined)[],
  choice: ColumnChoice = {},
): void {
  const keys = new Set(columns.map(columnKey))
  const missing = missingColumn(columns, choice)
  const hasLinks = keys.has('parent') && (keys.has('child') || keys.has('label')) && !roles.includes('title')
  if (hasLinks || keys.has('graphs') || keys.has('formatversion')) throw taxonomyRefusal(file)
  if (!missing && roles.some(isContent)) return
  const names = (pattern: RegExp): boolean => [...keys].some((key) => pattern.test(key))
  const tellsHierarchy =
    names(/^(sub(category|topic)|(level|tier)2)/) ||
    (names(/^(parent|broader)/) && names(/^(name|term|concept|preflabel)$/))
  // A table of products may have a text under a name of its own, and is wider.
  if (tellsHierarchy && !missing && keys.size <= 4) throw taxonomyRefusal(file)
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
