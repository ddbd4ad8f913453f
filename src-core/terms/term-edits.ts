import type { ListedTerm, Term } from './term'

/** Edits of a project's term list. Labels are unique in it, and each edit gives a new list. */

/** A term that is already listed, even as a synonym, only adds its synonyms, and stays included or excluded. */
export function withTerms(list: ListedTerm[], added: ListedTerm[]): ListedTerm[] {
  const result = [...list]
  const places = new Map<string, number>()
  list.forEach(({ synonyms }, place) => synonyms.forEach((name) => places.set(name.toLowerCase(), place)))
  list.forEach(({ label }, place) => places.set(label.toLowerCase(), place).set(label, place))
  for (const term of added) {
    const place = places.get(term.label) ?? places.get(term.label.toLowerCase())
    if (place === undefined) result.push(term)
    else result[place] = withSynonyms(result[place], term.synonyms)
  }
  return result
}

/** A VOSviewer thesaurus folds the terms that it replaces into their replacements, and excludes those it ignores. */
export function withThesaurus(list: ListedTerm[], terms: Term[], ignored: string[]): ListedTerm[] {
  const replacements = new Map(
    terms.flatMap(({ label, synonyms }) => synonyms.map((name) => [name.toLowerCase(), label])),
  )
  const ignoredNames = new Set(ignored.map((name) => name.toLowerCase()))
  const inherited = new Map<string, string[]>()
  const kept = list.flatMap((term) => {
    const name = term.label.toLowerCase()
    const replacement = replacements.get(name)
    if (replacement === undefined) return ignoredNames.has(name) ? { ...term, included: false } : term
    inherited.set(replacement, [...(inherited.get(replacement) ?? []), ...term.synonyms])
    return []
  })
  return withTerms(
    kept,
    terms.map((term) => withSynonyms({ ...term, included: true }, inherited.get(term.label) ?? [])),
  )
}

export function withInclusion(
  list: ListedTerm[],
  labels: ReadonlySet<string>,
  included: boolean,
): ListedTerm[] {
  return list.map((term) => (labels.has(term.label) ? { ...term, included } : term))
}

/** The other terms become synonyms of the one that is kept. */
export function merged(list: ListedTerm[], labels: ReadonlySet<string>, kept: string): ListedTerm[] {
  const members = list.filter(({ label }) => labels.has(label))
  const names = members.flatMap(({ label, synonyms }) => [label, ...synonyms])
  const included = members.some((term) => term.included)
  return list.flatMap((term) => {
    if (term.label === kept) return withSynonyms({ ...term, included }, names)
    return labels.has(term.label) ? [] : term
  })
}

/** Giving a term the label of another merges the two. */
export function rewritten(list: ListedTerm[], label: string, term: Term): ListedTerm[] {
  const changed = list.map((each) =>
    each.label === label ? withSynonyms({ ...each, label: term.label, synonyms: [] }, term.synonyms) : each,
  )
  const [, twin] = changed.filter((each) => each.label === term.label)
  return twin
    ? merged(changed, new Set([term.label]), term.label).filter((_, place) => changed[place] !== twin)
    : changed
}

function withSynonyms(term: ListedTerm, names: string[]): ListedTerm {
  const synonyms = [...new Set([...term.synonyms, ...names])].filter((name) => name && name !== term.label)
  return { ...term, synonyms }
}
