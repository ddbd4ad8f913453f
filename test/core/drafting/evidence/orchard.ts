import { noDecisions as none } from '@core/drafting/decisions'
import { gatherEvidence } from '@core/drafting/evidence/gather'
import { loadModel } from '@core/drafting/evidence/model'
import { countDocuments } from '@core/drafting/evidence/text/corpus-counts'
import { hostContext } from '../../../support/host'

/** A small invented field: each class, its members, and the words that are used about them. */
export const classes = {
  fruit: { members: ['apple', 'pear', 'plum', 'cherry', 'quince'], words: 'ripe sweet orchard harvest' },
  vegetable: { members: ['carrot', 'leek', 'turnip', 'cabbage', 'onion'], words: 'soil boiled rows frost' },
  cheese: {
    members: ['cheddar', 'brie', 'gouda', 'goat cheese', 'blue cheese'],
    words: 'milk aged rind cellar',
  },
}

export const labels = [
  'food',
  ...Object.entries(classes).flatMap(([name, { members }]) => [name, ...members]),
]

export const documents = Object.entries(classes).flatMap(([name, { members, words }]) =>
  members.flatMap((member, at) => {
    const next = members[(at + 1) % members.length]
    return [
      `The café buys ${name}s such as ${member} and ${next}. It likes them ${words}.`,
      `The ${member} is a ${name} of the region. Growers speak of ${words}.`,
      `We sell ${name}s and other foods. Ask for the ${member}, ${words}.`,
    ].map((text, turn) => ({ id: `${member}-${turn}`, title: '', text, tags: ['food', name, member] }))
  }),
)

export const noDecisions = none()
export const model = await loadModel(hostContext())

/** Concepts have their labels as IDs. */
export async function evidenceOf({
  terms = labels,
  corpus = documents,
  dictionary = true,
  language = 'en',
} = {}) {
  const concepts = terms.map((label) => ({ id: label, label, synonyms: [] }))
  const counts = await countDocuments(corpus, concepts, language)
  return gatherEvidence({ concepts, counts, language, dictionary }, model, hostContext())
}

export function parentsOf({ conceptIds, parent }) {
  return Object.fromEntries(conceptIds.map((id, at) => [id, conceptIds[parent[at]]]))
}

export function candidatesOf({ conceptIds, candidateStarts, candidateParents, candidateProbabilities }, id) {
  const at = conceptIds.indexOf(id)
  const found = new Map()
  for (let each = candidateStarts[at]; each < candidateStarts[at + 1]; each++) {
    found.set(conceptIds[candidateParents[each]], candidateProbabilities[each])
  }
  return found
}
