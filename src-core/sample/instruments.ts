import type { Document } from '../corpus/document'
import { definitionOf, relations, type Synset } from '../dictionary/synset'
import { WordNet } from '../dictionary/wordnet'
import type { JobContext } from '../jobs/context'
import { newConceptId } from '../taxonomy/concept-id'
import { emptyTaxonomy } from '../taxonomy/defaults'
import type { Concept, Link, Taxonomy } from '../taxonomy/model'
import type { Term } from '../terms/term'

export const sampleTitle = 'Musical instruments'
export const sampleCredit = 'The sample is built from WordNet 3.1, © 2011 Princeton University.'

type Host = Pick<JobContext, 'resource'>

async function openBranch(host: Host): Promise<{ wordnet: WordNet; root: Synset }> {
  const wordnet = await WordNet.load(host, ['noun'])
  return { wordnet, root: wordnet.senses('musical instrument', 'noun')[0] }
}

/** WordNet's entries for made things, a document each: its words as the title, its gloss as the text. */
export async function sampleDocuments(host: Host): Promise<Document[]> {
  const { wordnet, root } = await openBranch(host)
  const documents: Document[] = []
  for (const { category, offset, words, gloss } of wordnet.synsets('noun')) {
    if (category !== root.category) continue
    documents.push({ id: `wordnet:${offset}`, title: words.join(', '), text: gloss, tags: [] })
  }
  return documents
}

/** The kinds of musical instrument as terms, and the way WordNet arranges them as their gold standard. */
export async function sampleBranch(host: Host): Promise<{ terms: Term[]; gold: Taxonomy }> {
  const { wordnet, root } = await openBranch(host)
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
