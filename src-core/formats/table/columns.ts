// What a column holds, told by its heading.
import { columnKey } from '../../io/column-key'
import type { Relation, SynonymScope } from '../../taxonomy/model'
import type { NamedRole } from './choice'

/** The headings of each role as `columnKey` gives them, the preferred first. */
const headings = {
  label: `child childlabel childterm childname label term concept name preflabel preferredlabel preferredterm preferredname
    conceptname termname categoryname classname class subclass descriptor keyword title item product skill rowlabels hyponym bezeichnung begriff
    artikel produkt libellé terme nom produit término nombre producto termo nome produto termine prodotto naam`,
  parent: `parent parentlabel parentterm parentname parents broader broaderterm broaderterms broaderconcept broaderlabel
    parentconcept parentcategory parentclass subclassof superclass isa bt superclasses hypernym oberbegriff termegénérique términogeneral padre`,
  parentId:
    'parentid parentids parentcode parentkey parenturi parentiri parentuniqueid broaderid broaderuri parentcategoryid parentnotation pid',
  narrower: 'narrower children childids narrowerterm narrowerterms nt items members unterbegriffe',
  id: 'childid id uniqueid conceptid termid classid categoryid nodeid identifier key curie',
  notation: 'notation code classcode categorycode number treenumber',
  iri: 'iri uri concepturi conceptiri',
  path: 'path fullpath categorypath hierarchy breadcrumb breadcrumbs lineage',
  depth: 'depth level hierarchylevel indent',
  synonyms:
    'synonyms synonym altlabel altlabels alternativelabel alternativelabels alias aliases alsoknownas aka usedfor uf hiddenlabel synonyme synonymes sinónimos',
  definition: 'definition description definitions termdescription beschreibung définition definición',
  note: 'note notes scopenote comment',
  related: 'relatedids related',
  mappings: 'mappings',
  order: 'order sortorder',
  rejected: 'rejectedparentids',
  kind: 'conceptkind',
  top: 'top',
  language: 'language',
  status: 'status',
  relation: 'relation',
  decided: 'decided',
  confidence: 'confidence',
  entropy: 'entropy',
  similarity: 'similarity',
}
export type Role = keyof typeof headings | NamedRole

export interface Column {
  role: Role
  language?: string
  /** What separates the values of a cell, where the file says so. */
  separator?: string
  scope?: SynonymScope
  /** Of a level, as far as its heading tells: the columns may stand in any order. */
  depth?: number
  /** Of the links to the parents that it names. */
  relation?: Relation
}

const known = new Map(
  Object.entries(headings).flatMap(([role, names]) =>
    names.split(/\s+/).map((name, rank) => [name, { role: role as Role, rank }]),
  ),
)

const numberedLevel =
  /^(level|lvl|l|tier|category|cat|ebene|niveau|nivel|rank|depth)\d{1,2}(name|label)?$|^\d(st|nd|rd|th)level$/
const namedLevel =
  /^((top|main|super|haupt|ober|sub|subsub|subsubsub|unter|sous)?(category|categories|kategorie|catégorie|categor[ií]a|gruppe|thema|topic|theme|group|field|discipline|domain|area|sector|section|division|department)|kingdom|phylum|family|genus|species|segment|commodity)$/
const ranks = ['kingdom', 'phylum', 'class', 'subclass', 'order', 'family', 'genus', 'species']
/** Only one column can hold each of these, in one language. */
const single: Role[] = ['label', 'id', 'notation', 'iri', 'path', 'depth', 'definition']

const codeRoles: Partial<Record<Role, Role>> = { label: 'id', parent: 'parentId' }

/** "family" of "Family title", where that is a level, a label or a parent. */
function stemOf(heading: string): string | undefined {
  const stem = /^(.+?)(?:name|label|title|term)$/.exec(columnKey(heading))?.[1]
  const role = stem && columnOf(stem).role
  const stated = known.get(columnKey(heading))?.role
  return (role === 'level' && !stated) ||
    ((role === 'label' || role === 'parent') && (stated ?? role) === role)
    ? stem
    : undefined
}

export function columnsOf(header: string[]): Column[] {
  const stems = header.map(stemOf)
  const titled = new Set(stems)
  const read = header.map((heading, at) => {
    const column = columnOf(stems[at] ?? heading)
    // Beside "Family title" or "itemLabel", the plain "Family" or "item" holds a code.
    const holdsCodes = !stems[at] && titled.has(columnKey(heading))
    return holdsCodes ? { ...column, role: codeRoles[column.role] ?? 'ignored' } : column
  })
  const levels = read.filter(({ role }) => role === 'level').length
  const columns = read.map(({ rank, ...column }, at): Column => {
    // Among the ranks of living things, these are levels too.
    if (
      levels > 1 &&
      ['class', 'subclass', 'order'].includes(stems[at] ?? columnKey(header[at])) &&
      !titled.has(columnKey(header[at]))
    )
      return { role: 'level' }
    const isOutranked =
      single.includes(column.role) &&
      read.some(
        (other, place) =>
          other.role === column.role &&
          other.language === column.language &&
          (other.rank < rank || (other.rank === rank && place < at)),
      )
    return isOutranked ? { role: 'ignored' } : column
  })
  const keys = header.map(columnKey)
  const levelKeys = keys.filter((_, at) => columns[at].role === 'level')
  if (levelKeys.every((key) => ranks.includes(key)))
    for (const key of levelKeys) columns[keys.indexOf(key)].depth = ranks.indexOf(key)
  // Beside a column called "child", a plain "id" numbers the rows.
  if (keys.includes('child') && !keys.includes('childid') && keys.includes('id'))
    columns[keys.indexOf('id')].role = 'ignored'
  if (has(columns, 'label') || has(columns, 'path')) return columns
  // A row that lists several children is about their parent.
  const lists = keys.some((key, at) => columns[at].role === 'narrower' && /(s|children|begriffe)$/.test(key))
  // "Broader, narrower" and "category, parent" name the concept itself in other words.
  const standIn =
    lists && levels < 2
      ? ['level', 'parent']
      : has(columns, 'parent', 'parentId')
        ? ['narrower', 'level', 'definition']
        : has(columns, 'notation') && levels < 2
          ? ['definition']
          : []
  const label = standIn.map((role) => columns.find((column) => column.role === role)).find(Boolean)
  if (label) label.role = 'label'
  return columns
}

export function has(columns: Column[], ...roles: Role[]): boolean {
  return columns.some(({ role }) => roles.includes(role))
}

/** Reads "Label", "label@de", "Name (fr)", and SKOS Play's `skos:altLabel@en(separator=",")` and `^skos:broader`. */
function columnOf(heading: string): Column & { rank: number } {
  const separator = /separator="(.+?)"/.exec(heading)?.[1]
  const bare = heading.replace(/\(\w+=.*\)$|\^\^\S+$/, '').replace(/^\^?(skos|rdfs|dct|dcterms|dc|owl):/, '')
  const [, name = bare, tag, suffix] =
    /^(.+?)(?:@([\w-]+)|(?:\s*[([]|_(?!id$|no$))([a-z]{2}(?:-[A-Z]{2})?)[)\]]?)$/.exec(bare) ?? []
  const whole = known.get(columnKey(bare))
  const key = columnKey(whole ? bare : name)
  const language = whole ? undefined : (tag ?? suffix)
  if (numberedLevel.test(key) || namedLevel.test(key))
    return {
      role: language && !tag ? 'ignored' : 'level',
      rank: 0,
      depth: Number(/\d+/.exec(key)?.[0] ?? key.split(/sub|^unter|^sous/).length),
    }
  // As in "Parent topic ID" and "parent_id/id".
  if (!known.has(key) && /^(parent|broader)\p{L}{0,20}(id|code|uri|no|number)$/u.test(key))
    return { role: 'parentId', rank: 0 }
  if (
    key.startsWith('parent') &&
    (namedLevel.test(key.slice(6)) || known.get(key.slice(6))?.role === 'label')
  )
    return { role: 'parent', rank: 0 }
  const { role = 'ignored', rank = 0 } =
    known.get(key) ?? known.get(key.replace(/(?<=^(synonym|altlabel|parent|broader))\d+$/, '')) ?? {}
  if (heading.startsWith('^'))
    return {
      role: role === 'parent' ? 'narrower' : role === 'narrower' ? 'parent' : 'ignored',
      rank,
      separator,
    }
  return { role, rank, language, separator, scope: key === 'hiddenlabel' ? 'hidden' : undefined }
}
