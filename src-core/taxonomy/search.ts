import type { Concept } from './model'
import { numberKey } from './names'

export interface SearchHit {
  concept: Concept
  /** The synonym, translation or notation that matched, if the label did not. */
  synonym?: string
}

interface FoldedNames {
  label: string
  /** All its names, one a line. */
  all: string
}

const foldedNames = new WeakMap<Concept, FoldedNames>()

function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/[‘’]/g, "'").toLowerCase()
}

function otherNames({ synonyms, translations = {}, notation, formerLabels = [] }: Concept): string[] {
  const translated = Object.values(translations).flatMap(({ label, synonyms = [] }) => [label, ...synonyms])
  return [...synonyms, ...translated, notation, ...formerLabels].filter((name) => name !== undefined)
}

/** Folds a concept's names once. Calling it ahead of time makes the first search quick. */
export function searchableNames(concept: Concept): FoldedNames {
  let names = foldedNames.get(concept)
  if (!names) {
    names = { label: fold(concept.label), all: fold([concept.label, ...otherNames(concept), ''].join('\n')) }
    foldedNames.set(concept, names)
  }
  return names
}

/**
 * Concepts with a name, in any language, that holds every word of the query: in any order, and whatever the case,
 * the accents and an English plural. Best first.
 */
export function searchConcepts(concepts: Iterable<Concept>, query: string, limit: number): SearchHit[] {
  const phrase = fold(query).trim()
  const words = phrase.split(/[\s,]+/).filter(Boolean)
  if (words.length === 0) return []
  const singulars = words.map((word) => (word.length > 3 ? numberKey(word) : word))
  const holdsAll = (name: string): boolean =>
    words.every((word, at) => name.includes(word) || (singulars[at] !== word && name.includes(singulars[at])))

  const [atWordStart, asSynonym, singular] = [` ${phrase}`, `\n${phrase}\n`, singulars.join(' ')]
  const gradeOf = ({ label, all }: FoldedNames): number => {
    if (label === phrase) return 0
    if (label === singular || (phrase.length > 2 && all.includes(asSynonym))) return 1
    if (label.startsWith(phrase)) return 2
    return label.includes(atWordStart) ? 3 : holdsAll(label) ? 4 : 5
  }
  const byGrade: Concept[][] = [[], [], [], [], [], []]
  for (const concept of concepts) {
    const names = searchableNames(concept)
    if (holdsAll(names.all)) byGrade[gradeOf(names)].push(concept)
  }

  const hits: SearchHit[] = []
  for (const graded of byGrade) {
    for (const concept of graded.sort((a, b) => a.label.length - b.label.length)) {
      if (holdsAll(searchableNames(concept).label)) hits.push({ concept })
      else {
        const synonym = otherNames(concept).find((each) => holdsAll(fold(each)))
        if (synonym) hits.push({ concept, synonym })
      }
      if (hits.length === limit) return hits
    }
  }
  return hits
}
