import type { Synset } from '../dictionary/synset'
import { WordNet } from '../dictionary/wordnet'
import type { JobContext } from '../runtime/context'
import type { Document } from './document'

type Host = Pick<JobContext, 'resource'>

export async function openSampleBranch(host: Host): Promise<{ wordnet: WordNet; root: Synset }> {
  const wordnet = await WordNet.load(host, ['noun'])
  return { wordnet, root: wordnet.senses('musical instrument', 'noun')[0] }
}

/** WordNet's entries for made things, a document each: its words as the title, its gloss as the text. */
export async function sampleDocuments(host: Host): Promise<Document[]> {
  const { wordnet, root } = await openSampleBranch(host)
  const documents: Document[] = []
  for (const { category, offset, words, gloss } of wordnet.synsets('noun')) {
    if (category !== root.category) continue
    documents.push({ id: `wordnet:${offset}`, title: words.join(', '), text: gloss, tags: [] })
  }
  return documents
}
