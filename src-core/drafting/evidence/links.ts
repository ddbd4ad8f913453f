import type { TermCandidates } from './candidates'
import { noParent, storedSignal, type Shortlists } from './evidence'
import { entropyOf, growForest, type Shares } from './forest'
import { descendantFinder, type Parents } from './term-decisions'

export interface Choice extends Pick<TermCandidates, 'parents' | 'probabilities' | 'ancestorChances'> {
  /** The likeliest parent before any decision. */
  drafted?: number
}

/** A term that moves by itself must be read again, so it leaves its drafted parent only for one this much likelier. */
const loyalty = 1.6

/** The least chance of being an ancestor at which a link is proposed. */
const leastDefensible = {
  /** Under a root every term has some parent, so a guess is worth more than on an `open` list. */
  rooted: 0.2,
  open: 0.33,
  /** A large class that is not the root draws the terms whose own parents are missing, and would become a false one. */
  largeClass: 0.6,
  /** "Bowed stringed instrument" draws all that "stringed instrument" does, so "bowed" needs a case of its own. */
  narrowerForm: 0.56,
  /** One that has drawn far more than the broader term has taken its siblings, as a loose synonym will make it do. */
  usurper: 0.8,
}
type Strictness = 'largeClass' | 'usurper' | undefined

/**
 * Gives each undecided term its likeliest candidate that can be defended, as an index into them, or -1. The root
 * gets none. When `forced`, any candidate will do.
 */
export function chooseLinks(
  {
    lists,
    choices,
    accepted,
    root,
  }: { lists: Shortlists; choices: Choice[]; accepted: Parents; root: number },
  forced = false,
): Int32Array {
  const heads = headTerms(lists)
  const defensibleOf = (term: number, strict: Strictness[]): Shares => {
    const { parents, probabilities, ancestorChances, drafted } = choices[term]
    const leastFor = (parent: number): number => {
      if (forced) return 0
      if (strict[parent] === 'largeClass') return leastDefensible.largeClass
      const head = heads[parent] ?? noParent
      const isHeadLikely = head !== noParent && head !== root && ancestorChances[parents.indexOf(head)] > 0.5
      return leastDefensible[isHeadLikely ? (strict[parent] ?? 'narrowerForm') : root < 0 ? 'open' : 'rooted']
    }
    const kept: number[] = []
    const shares = parents.map((parent, at) => probabilities[at] * (parent === drafted ? loyalty : 1))
    for (let at = 0; at < parents.length - 1 && term !== root; at++) {
      if (Math.max(ancestorChances[at], probabilities[at]) >= leastFor(parents[at])) kept.push(at)
      // What speaks for a narrower form speaks for its head too.
      else if (ancestorChances[at] > 0.5) {
        const head = parents.indexOf(heads[parents[at]])
        if (head >= 0) shares[head] += probabilities[at]
      }
    }
    return {
      parents: [...kept.map((at) => parents[at]), noParent],
      shares: [...kept.map((at) => shares[at]), 0],
    }
  }
  const forestOf = (defensible: Shares[]): Int32Array =>
    growForest(defensible, accepted).map((at, term) => {
      const parent = defensible[term].parents[at] ?? noParent
      return parent === noParent ? -1 : choices[term].parents.indexOf(parent)
    })
  const usual = choices.map((_, term) => defensibleOf(term, []))
  const chosen = forestOf(usual)
  if (forced) return chosen

  const links = new Map(choices.map(({ parents }, term) => [term, [parents[chosen[term]]]]))
  const below = descendantFinder(choices.length, links)
  const childCounts = new Int32Array(choices.length)
  for (const [parent] of [...links.values(), ...accepted.values()]) if (parent >= 0) childCounts[parent]++
  // A fifth of a long list is a large class, and so is two fifths of a short one.
  const large = Math.min(Math.max(30, 0.2 * choices.length), 0.4 * choices.length)
  const strict = choices.map((_, term): Strictness => {
    if (root < 0 && chosen[term] < 0 && below(term).size > large) return 'largeClass'
    return childCounts[term] > 2 * childCounts[heads[term]] + 3 ? 'usurper' : undefined
  })
  if (!strict.some(Boolean)) return chosen
  return forestOf(
    usual.map((own, term) =>
      own.parents.some((parent) => strict[parent]) ? defensibleOf(term, strict) : own,
    ),
  )
}

/** By term, its likeliest candidate whose label is the head of its own, or `noParent`. */
function headTerms(lists: Shortlists): Int32Array {
  const { starts, parents } = lists
  const isHead = storedSignal(lists, 'labels.head')
  return starts.slice(0, -1).map((row, term) => {
    while (row < starts[term + 1] - 1 && isHead(row) < 0.95) row++
    return parents[row]
  })
}

/** The chance of `noParent` counts as doubt about the link, and not as a clear answer. */
export function linkEntropy(probabilities: Float32Array): number {
  return entropyOf(probabilities.slice().fill(0, -1))
}
