import type { Concept } from './model'

export interface SearchHit {
  concept: Concept
  /** The synonym that matched, if the label did not. */
  synonym?: string
}

interface FoldedNames {
  /** The label as it is written. */
  source: string
  label: string
  /** The label and the synonyms, one a line. */
  all: string
}

/** By the list of synonyms, which a re-ranking passes on to the concept's next row. */
const foldedNames = new WeakMap<string[], FoldedNames>()

function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/[‘’]/g, "'").toLowerCase()
}

/** Folds a concept's names once. Calling it ahead of time makes the first search quick. */
export function searchableNames(concept: Concept): FoldedNames {
  let names = foldedNames.get(concept.synonyms)
  if (names?.source !== concept.label) {
    names = {
      source: concept.label,
      label: fold(concept.label),
      all: fold([concept.label, ...concept.synonyms, ''].join('\n')),
    }
    foldedNames.set(concept.synonyms, names)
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

  const [atWordStart, asSynonym] = [` ${phrase}`, `\n${phrase}\n`]
  const gradeOf = ({ label, all }: FoldedNames): number => {
    if (label === phrase) return 0
    if (phrase.length > 2 && all.includes(asSynonym)) return 1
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
        const synonym = concept.synonyms.find((each) => holdsAll(fold(each)))
        if (synonym) hits.push({ concept, synonym })
      }
      if (hits.length === limit) return hits
    }
  }
  return hits
}
