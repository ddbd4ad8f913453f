import type { ListedTerm, Term } from './term'

// Edits of a project's term list. Labels are unique in it, and each edit gives a new list.

/** A term that is already listed only adds its synonyms, and stays included or excluded. */
export function withTerms(list: ListedTerm[], added: ListedTerm[]): ListedTerm[] {
  const terms = new Map(list.map((term) => [term.label, term]))
  for (const term of added) terms.set(term.label, withSynonyms(terms.get(term.label) ?? term, term.synonyms))
  return [...terms.values()]
}

/** A thesaurus is in lower case, so a term that is listed in another case or as a synonym is not a new term. */
function withFoldedTerms(list: ListedTerm[], added: ListedTerm[]): ListedTerm[] {
  const owners = new Map<string, string>()
  for (const { label, synonyms } of list) for (const name of synonyms) owners.set(name.toLowerCase(), label)
  for (const { label } of list) owners.set(label.toLowerCase(), label)
  return withTerms(
    list,
    added.map((term) => ({ ...term, label: owners.get(term.label.toLowerCase()) ?? term.label })),
  )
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
  return withFoldedTerms(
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
