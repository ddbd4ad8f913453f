import type { ConceptText } from '@core/taxonomy/edit'
import type { Concept, Mapping, SynonymScope, Translation } from '@core/taxonomy/model'

/** A language's texts as they are typed. Synonyms stand one a line, and a scope follows as "[broad]". */
export type TypedTexts = Record<'label' | 'synonyms' | 'definition' | 'note', string>

export interface ConceptForm {
  /** By language, the concept's own first. */
  texts: Record<string, TypedTexts>
  notation: string
  iri: string
  mappings: Mapping[]
}

const scopeMark = /\s*\[(broad|narrow|related|hidden)\]\s*$/

export function typedTexts(texts: Translation = {}): TypedTexts {
  const { label = '', synonyms = [], synonymScopes = {}, definition = '', note = '' } = texts
  const lines = synonyms.map((each) =>
    Object.hasOwn(synonymScopes, each) ? `${each} [${synonymScopes[each]}]` : each,
  )
  return { label, synonyms: lines.join('\n'), definition, note }
}

export function formOf(concept: Concept, ownLanguage: string): ConceptForm {
  const others = Object.entries(concept.translations ?? {}).map(([tag, texts]) => [tag, typedTexts(texts)])
  return {
    texts: { [ownLanguage]: typedTexts(concept), ...Object.fromEntries(others) },
    notation: concept.notation ?? '',
    iri: concept.iri ?? '',
    mappings: concept.mappings?.map((mapping) => ({ ...mapping })) ?? [],
  }
}

/** Only what was changed, so that the other texts stay to the letter. */
export function changedText(concept: Concept, ownLanguage: string, form: ConceptForm): ConceptText {
  const before = formOf(concept, ownLanguage)
  const text: ConceptText = changedTexts(before.texts[ownLanguage], form.texts[ownLanguage])
  for (const [tag, typed] of Object.entries(form.texts)) {
    const changed = changedTexts(before.texts[tag] ?? typedTexts(), typed)
    if (tag === ownLanguage || Object.keys(changed).length === 0) continue
    text.translations = {
      ...(text.translations ?? concept.translations),
      [tag]: { ...concept.translations?.[tag], ...changed },
    }
  }
  for (const field of ['notation', 'iri'] as const)
    if (form[field] !== before[field]) text[field] = form[field]
  const mappings = form.mappings
    .map(({ relation, iri }) => ({ relation, iri: iri.trim() }))
    .filter(({ iri }) => iri)
  const listed = (list: Mapping[]): string => list.map(({ relation, iri }) => `${relation} ${iri}`).join('\n')
  if (listed(mappings) !== listed(before.mappings)) text.mappings = mappings
  return text
}

function changedTexts(before: TypedTexts, typed: TypedTexts): Translation {
  const changed: Translation = {}
  for (const field of ['label', 'definition', 'note'] as const) {
    if (typed[field] !== before[field]) changed[field] = typed[field]
  }
  if (typed.synonyms === before.synonyms) return changed
  const lines = typed.synonyms.split('\n')
  const nameOn = (line: string): string => line.replace(scopeMark, '').trim()
  const scopes = lines.flatMap((line) => {
    const scope = scopeMark.exec(line)?.[1] as SynonymScope | undefined
    return scope ? [[nameOn(line), scope] as const] : []
  })
  const hadScopes = before.synonyms.split('\n').some((line) => scopeMark.test(line))
  changed.synonyms = lines.map(nameOn).filter(Boolean)
  if (hadScopes || scopes.length > 0) changed.synonymScopes = Object.fromEntries(scopes)
  return changed
}
