import { openSampleBranch } from '../corpus/sample-documents'
import { definitionOf, relations, type Synset } from '../dictionary/synset'
import type { JobContext } from '../runtime/context'
import { newConceptId } from '../taxonomy/concept-id'
import { emptyTaxonomy } from '../taxonomy/defaults'
import type { Concept, Link, Taxonomy } from '../taxonomy/model'
import type { Term } from '../matching/term'

export const sampleTitle = 'Musical instruments'
export const sampleCredit = 'The sample is built from WordNet 3.1, © 2011 Princeton University.'

/** The kinds of musical instrument as terms, and the way WordNet arranges them as their gold standard. */
export async function sampleBranch(
  host: Pick<JobContext, 'resource'>,
): Promise<{ terms: Term[]; gold: Taxonomy }> {
  const { wordnet, root } = await openSampleBranch(host)
  const branch = new Set([root])
  for (const synset of branch) for (const kind of wordnet.follow(synset, relations.hyponym)) branch.add(kind)

  // Text cannot tell two senses of "spinet" apart, so they make one term, and no name serves two labels.
  const labels = new Set(Array.from(branch, ({ words }) => words[0]))
  const idOf = ({ words }: Synset): string => newConceptId(words[0], () => false)
  const concepts = new Map<string, Concept>()
  const links = new Map<string, Link>()
  for (const synset of branch) {
    const id = idOf(synset)
    const concept = concepts.get(id) ?? {
      id,
      label: synset.words[0],
      synonyms: [],
      definition: definitionOf(synset),
    }
    concept.synonyms = [...new Set([...concept.synonyms, ...synset.words])].filter(
      (word) => !labels.has(word),
    )
    concepts.set(id, concept)
    for (const child of wordnet.follow(synset, relations.hyponym).map(idOf)) {
      links.set(`${child} ${id}`, { child, parent: id, status: 'accepted' })
    }
  }
  return {
    terms: Array.from(concepts.values(), ({ label, synonyms }) => ({ label, synonyms })),
    gold: {
      ...emptyTaxonomy({ title: sampleTitle }),
      concepts: [...concepts.values()],
      links: [...links.values()],
    },
  }
}
