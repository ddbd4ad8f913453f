import type { Concept } from './model'

export interface SearchHit {
  concept: Concept
  /** The synonym that matched, if the label did not. */
  synonym?: string
}

interface FoldedNames {
  label: string
  /** The label and the synonyms, one a line. */
  all: string
}

const foldedNames = new WeakMap<Concept, FoldedNames>()

function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/[‘’]/g, "'").toLowerCase()
}

/** Folds a concept's names once. Calling it ahead of time makes the first search quick. */
export function searchableNames(concept: Concept): FoldedNames {
  let names = foldedNames.get(concept)
  if (!names) {
    names = { label: fold(concept.label), all: fold([concept.label, ...concept.synonyms].join('\n')) }
    foldedNames.set(concept, names)
  }
  return names
}

/** Concepts with a name that holds every word of the query, in any order, case and accents aside. Best first. */
export function searchConcepts(concepts: Iterable<Concept>, query: string, limit: number): SearchHit[] {
  const words = fold(query)
    .split(/[\s,]+/)
    .filter(Boolean)
  if (words.length === 0) return []
  const phrase = fold(query).trim()
  const holdsAll = (name: string): boolean => words.every((word) => name.includes(word))

  const ranked: { concept: Concept; grade: number }[] = []
  for (const concept of concepts) {
    const { label, all } = searchableNames(concept)
    if (!holdsAll(all)) continue
    const isSynonym = all.includes(`\n${phrase}\n`) || all.endsWith(`\n${phrase}`)
    const grade = [
      label === phrase,
      isSynonym && phrase.length > 2,
      label.startsWith(phrase),
      label.includes(` ${phrase}`),
      holdsAll(label),
      true,
    ].indexOf(true)
    ranked.push({ concept, grade })
  }
  ranked.sort((a, b) => a.grade - b.grade || a.concept.label.length - b.concept.label.length)

  const hits: SearchHit[] = []
  for (const { concept } of ranked) {
    if (hits.length === limit) break
    if (holdsAll(searchableNames(concept).label)) hits.push({ concept })
    else {
      const synonym = concept.synonyms.find((each) => holdsAll(fold(each)))
      if (synonym) hits.push({ concept, synonym })
    }
  }
  return hits
}
