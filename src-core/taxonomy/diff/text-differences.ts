import type { Concept, Mapping, Metadata, RetiredConcept, Translation } from '../model'
import { tidyLabel } from '../names'
import { phrase, type Difference } from './difference'

const described = (concept: string, words: string[]): Difference => ({
  kind: 'described',
  concept,
  phrase: words,
})

/** How a concept's label, synonyms, definition and note differ, in every language. */
export function textDifferences(before: Concept, after: Concept, mergedNames: Set<string>): Difference[] {
  const differences: Difference[] = []
  const name = after.label
  if (before.label !== name) {
    const looksAlike = tidyLabel(before.label) === tidyLabel(name)
    const words = looksAlike
      ? phrase`changed only spaces or encoding in the label ${name}`
      : phrase`renamed ${before.label || '(no label)'} to ${name}`
    differences.push({ kind: 'renamed', concept: after.id, phrase: words })
  }
  const compare = (earlier: Translation, later: Translation, suffix: string): void => {
    const report = (words: string[] | undefined): void => {
      if (words) differences.push(described(after.id, words.with(-1, words.at(-1) + suffix)))
    }
    const [had, has] = [new Set(earlier.synonyms), new Set(later.synonyms)]
    for (const synonym of has) {
      const [was, is] = [scopeOf(earlier, synonym), scopeOf(later, synonym)]
      if (had.has(synonym)) {
        if (was !== is) report(['changed ', synonym, ', a synonym of ', name, `, from ${was} to ${is}`])
      } else if (!mergedNames.has(synonym)) {
        report(['gave ', name, ` the ${is === 'exact' ? '' : `${is} `}synonym `, synonym, ''])
      }
    }
    for (const synonym of had) if (!has.has(synonym)) report(phrase`took the synonym ${synonym} from ${name}`)
    if (suffix) report(fieldChange('label', name, earlier.label, later.label))
    for (const field of ['definition', 'note'] as const)
      report(fieldChange(field, name, earlier[field], later[field]))
  }
  compare(before, after, '')
  for (const language of Object.keys({ ...before.translations, ...after.translations })) {
    compare(before.translations?.[language] ?? {}, after.translations?.[language] ?? {}, ` (${language})`)
  }
  return differences
}

/** How a concept's other fields differ. `languages` are those of the earlier and the later taxonomy. */
export function fieldDifferences(before: Concept, after: Concept, languages: [string, string]): Difference[] {
  const name = after.label
  const [had, has] = [before, after].map(
    ({ mappings = [] }) => new Map(mappings.map((each) => [keyOf(each), each])),
  )
  const ownLanguages = [before.language ?? languages[0], after.language ?? languages[1]]
  const phrases = [
    fieldChange('notation', name, before.notation, after.notation),
    // A format without IRIs, or one that spells out the usual ones, has changed none.
    before.iri && after.iri && fieldChange('IRI', name, before.iri, after.iri),
    before.language !== after.language && fieldChange('language', name, ownLanguages[0], ownLanguages[1]),
    before.order !== after.order && phrase`changed the place of ${name} among its siblings`,
    !before.deprecated && after.deprecated && phrase`marked ${name} as deprecated`,
    before.deprecated && !after.deprecated && phrase`marked ${name} as no longer deprecated`,
    ...[...has].map(
      ([key, { relation, iri }]) => !had.has(key) && ['gave ', name, ` the ${relation} match `, iri, ''],
    ),
    ...[...had].map(
      ([key, { relation, iri }]) => !has.has(key) && [`took the ${relation} match `, iri, ' from ', name, ''],
    ),
  ]
  return phrases.flatMap((words) => (words ? [described(after.id, words)] : []))
}

/** What became of a merged concept's own texts, as far as its heir and its retired row still show. */
export function mergedDifferences(
  merged: Concept,
  retired: RetiredConcept | undefined,
  heir: Concept,
): Difference[] {
  const name = merged.label
  const names = new Set([heir.label, ...heir.synonyms].map((each) => each.toLowerCase()))
  const differences = merged.synonyms
    .filter((synonym) => !names.has(synonym.toLowerCase()))
    .map((synonym) => described(heir.id, phrase`took the synonym ${synonym} from ${name}`))
  for (const field of ['definition', 'note'] as const) {
    const text = merged[field]
    if (text && ![heir.definition, heir.note].some((kept) => kept?.includes(text))) {
      differences.push(
        described(heir.id, [`changed or removed the ${field} of `, name, `, which was ${quoted(text)}`]),
      )
    }
  }
  if (retired && retired.label !== name) {
    differences.push({
      kind: 'renamed',
      concept: heir.id,
      phrase: phrase`renamed ${name} to ${retired.label}`,
    })
  }
  return differences
}

const metadataNames: Record<keyof Metadata, string> = {
  title: 'title',
  licence: 'licence',
  language: 'language',
  baseIri: 'base IRI',
  iri: 'IRI',
}

export function metadataDifferences(before: Metadata, after: Metadata): Difference[] {
  return (Object.keys(metadataNames) as (keyof Metadata)[]).flatMap((field) => {
    const words = fieldChange(metadataNames[field], 'the taxonomy', before[field], after[field])
    return words ? [{ kind: 'described', phrase: words }] : []
  })
}

function fieldChange(field: string, name: string, old = '', present = ''): string[] | undefined {
  if (old === present) return undefined
  const verb = !old ? 'added' : !present ? 'removed' : 'changed'
  return [`${verb} the ${field} of `, name, present && `${old && ' to'}: ${quoted(present)}`]
}

function quoted(text: string): string {
  return `“${text.replace(/\s+/g, ' ')}”`
}

function scopeOf({ synonymScopes = {} }: Translation, synonym: string): string {
  return Object.hasOwn(synonymScopes, synonym) ? synonymScopes[synonym] : 'exact'
}

function keyOf({ relation, iri }: Mapping): string {
  return `${relation} ${iri}`
}
