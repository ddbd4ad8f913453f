import type { Concept, Link, Translation } from '../../taxonomy/model'
import type { Publication } from '../export/publication'
import type { Notes } from '../notes'
import type { CellValue } from '../workbook'
import { compareText, groupBy } from '../../order'
import { joinList } from '../../io/cells'

const linkColumns = [
  'child',
  'parent',
  'status',
  'relation',
  'confidence',
  'entropy',
  'similarity',
  'decided',
]
const textFields = ['label', 'synonyms', 'definition', 'note'] as const

/**
 * The header, then a row for each link, and one with an empty parent for each concept that has none. Every row
 * describes its child in full, so that sorting and filtering lose nothing.
 */
export function tableRows(publication: Publication, rejected: Link[], notes: Notes): CellValue[][] {
  const { metadata, retired } = publication
  const concepts = publication.concepts
    .map((concept) => ({ concept, texts: publication.texts(concept), key: concept.label.toLowerCase() }))
    .sort((a, b) => compareText(a.key, b.key))
  const translated = new Set<string>()
  for (const { texts } of concepts) {
    for (const [language, text] of [...texts].slice(1)) {
      for (const field of textFields) if (textCell(text, field)) translated.add(`${field}@${language}`)
    }
  }
  const translations = [...translated]
    .sort()
    .map((name) => name.split('@') as [Exclude<keyof Translation, 'synonymScopes'>, string])
  for (const { label } of retired) notes.add('Retired concepts, for which a table has no place', label)

  notes.skip('mark of deprecation', publication.concepts.filter(({ deprecated }) => deprecated).length)

  const rejections = groupBy(rejected, ({ child }) => child)
  // These come last, and only where some concept needs them, so that the other columns keep their places.
  const extras = Object.entries<(concept: Concept) => CellValue>({
    'rejected parent ids': ({ id }) => joinList(rejections.get(id)?.map(({ parent }) => parent)),
    'concept kind': kindOf,
    notation: ({ notation }) => notation,
    order: ({ order }) => order,
    mappings: ({ mappings }) => joinList(mappings?.map(({ relation, iri }) => `${relation} ${iri}`)),
  }).filter(([, cellOf]) => publication.concepts.some((concept) => (cellOf(concept) ?? '') !== ''))
  notes.skip(
    'scope of a synonym',
    publication.concepts.flatMap(({ synonymScopes = {} }) => Object.keys(synonymScopes)).length,
  )

  const header = [
    ...linkColumns,
    ...['synonyms', 'definition', 'note', 'top', 'child id', 'parent id', 'related ids', 'iri', 'language'],
    ...translations.map((column) => column.join('@')),
    ...extras.map(([name]) => name),
  ]
  const rows = concepts.flatMap(({ concept, texts }) => {
    const { id, synonyms, definition, note, top, related } = concept
    const links = publication.parentLinks(id)
    return (links.length > 0 ? links : [undefined]).map((link): CellValue[] => [
      publication.label(id),
      link && publication.label(link.parent),
      link?.status,
      link && (link.relation ?? 'kind'),
      link?.confidence,
      link?.entropy,
      link?.similarity,
      link?.decided,
      joinList(synonyms),
      definition,
      note,
      top ? 'yes' : '',
      id,
      link?.parent,
      joinList(related),
      publication.iri(id),
      concept.language ?? metadata.language,
      ...translations.map(([field, language]) =>
        language === (concept.language ?? metadata.language)
          ? undefined
          : textCell(texts.get(language), field),
      ),
      ...extras.map(([, cellOf]) => cellOf(concept)),
    ])
  })
  return [header, ...rows]
}

export function kindOf({ status, heading }: Concept): string | undefined {
  return heading ? (status ? 'proposed group' : 'heading') : status
}

function textCell(
  text: Translation | undefined,
  field: Exclude<keyof Translation, 'synonymScopes'>,
): string | undefined {
  return field === 'synonyms' ? joinList(text?.synonyms) : text?.[field]
}
