import { InputError } from '../input-error'
import type { ConceptText } from './edit'
import { adopt } from './link-edits'
import { noLanguage, type Concept, type ConceptId, type Translation } from './model'
import { distinctNames, tidyLabel } from './names'
import { existingTerm } from './refusal'
import type { Transaction } from './transaction'

export function requiredLabel(label: string): string {
  if (!tidyLabel(label)) throw new InputError('A concept needs a label.')
  return tidyLabel(label)
}

function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.values(value).some((each) => each !== undefined) ? value : undefined
}

/** Replaces the row of a concept or of a suggestion, whichever it is. */
export function putTerm(transaction: Transaction, term: Concept): void {
  transaction.put(transaction.hierarchy.suggestions.has(term.id) ? 'suggestions' : 'concepts', term)
}

/** Texts that the edit does not name stay as they are, to the letter, so that a file that is written back does too. */
export function describe(transaction: Transaction, id: ConceptId, text: ConceptText): void {
  const before = existingTerm(transaction.hierarchy, id)
  const after = { ...before }
  if (text.label !== undefined) after.label = requiredLabel(text.label)
  if (text.synonyms) after.synonyms = distinctNames(text.synonyms, after.label)
  else if (after.label !== before.label)
    after.synonyms = before.synonyms.filter((name) => name !== after.label)
  after.synonymScopes = scopesAmong(text.synonymScopes ?? before.synonymScopes, after.synonyms)
  for (const field of ['definition', 'note', 'notation', 'iri'] as const) {
    if (text[field] !== undefined && text[field] !== before[field])
      after[field] = text[field].trim() || undefined
  }
  if (text.mappings) after.mappings = unlessEmpty(text.mappings.filter(({ iri }) => iri.trim()))
  if (text.translations) after.translations = tidyTranslations(text.translations, before.translations)
  if (JSON.stringify(after) === JSON.stringify(before)) return
  if (after.iri !== before.iri) requireOwnIri(transaction, after)

  const removed = distinctNames([...(before.removedSynonyms ?? []), ...before.synonyms], after.label)
  const kept = new Set(after.synonyms.map(tidyLabel))
  after.removedSynonyms = unlessEmpty(removed.filter((name) => !kept.has(name)))
  after.formerLabels = unlessEmpty(
    distinctNames([...(before.formerLabels ?? []), before.label], tidyLabel(after.label)),
  )
  putTerm(transaction, after)
  if (transaction.hierarchy.concepts.has(id)) adopt(transaction, id)
}

function requireOwnIri({ hierarchy }: Transaction, { id, iri }: Concept): void {
  if (iri === undefined) return
  const others = [...hierarchy.concepts.values(), ...hierarchy.retired.values()].filter(
    (other) => other.id !== id,
  )
  const owner = others.find((other) => (other.iri ?? hierarchy.metadata.baseIri + other.id) === iri)
  if (owner) throw new InputError(`That is already the IRI of “${owner.label}”.`)
}

function scopesAmong(
  scopes: Translation['synonymScopes'] = {},
  synonyms: string[],
): Translation['synonymScopes'] {
  return unlessEmpty(Object.fromEntries(Object.entries(scopes).filter(([name]) => synonyms.includes(name))))
}

function tidyTranslations(
  texts: Record<string, Translation>,
  before: Concept['translations'],
): Concept['translations'] {
  const tidied = Object.entries(texts).flatMap(([language, text]): [string, Translation][] => {
    if (JSON.stringify(text) === JSON.stringify(before?.[language])) return [[language, text]]
    const label = tidyLabel(text.label ?? '') || undefined
    const synonyms = distinctNames(text.synonyms ?? [], label)
    const tidy = unlessEmpty({
      label,
      synonyms: unlessEmpty(synonyms),
      synonymScopes: scopesAmong(text.synonymScopes, synonyms),
      definition: text.definition?.trim() || undefined,
      note: text.note?.trim() || undefined,
    })
    return tidy ? [[language, tidy]] : []
  })
  return unlessEmpty(Object.fromEntries(tidied))
}

/** The kept concept with the other's names and texts, each in its own language. */
export function withTextsOf(kept: Concept, other: Concept, taxonomyLanguage: string): Concept {
  const ownLanguage = kept.language ?? taxonomyLanguage
  // A text without a language, as in OBO, is as good as one in the taxonomy's.
  const spoken = (language: string): string => (language === noLanguage ? taxonomyLanguage : language)
  const incoming: [string, Translation][] = [
    // A name that the drafter made up is no synonym.
    ...(other.status ? [] : [[other.language ?? taxonomyLanguage, other] as [string, Translation]]),
    ...Object.entries(other.translations ?? {}),
  ]
  const translations = { ...kept.translations }
  let own = kept
  for (const [language, text] of incoming) {
    if (spoken(language) === spoken(ownLanguage))
      own = { ...own, ...mergedText(own, text), label: kept.label }
    else translations[language] = mergedText(translations[language] ?? {}, text)
  }
  const mappings = [...(kept.mappings ?? []), ...(other.mappings ?? [])]
  return {
    ...own,
    translations: unlessEmpty(translations),
    mappings: unlessEmpty([
      ...new Map(mappings.map((each) => [`${each.relation} ${each.iri}`, each])).values(),
    ]),
  }
}

function mergedText(kept: Translation, other: Translation): Translation & { synonyms: string[] } {
  const label = kept.label ?? other.label
  const own = kept.synonyms ?? []
  const added = distinctNames([other.label ?? '', ...(other.synonyms ?? [])], label).filter(
    (name) => !own.includes(name),
  )
  const joined = (...texts: (string | undefined)[]): string | undefined =>
    [...new Set(texts.filter(Boolean))].join('\n\n') || undefined
  return {
    label,
    synonyms: [...own, ...added],
    synonymScopes: unlessEmpty({ ...kept.synonymScopes, ...scopesAmong(other.synonymScopes, added) }),
    definition: joined(kept.definition, other.definition),
    note: joined(kept.note, other.note),
  }
}
