import { WordNet } from '../../../dictionary/wordnet'
import { loadStemmer, type Stemmer } from '../../../matching/stemmer'
import type { Term } from '../../../matching/term'
import type { JobContext } from '../../../runtime/context'
import { Glossary } from '../../../terms/english-gloss'
import { loadTopicTable, type TopicTable } from './topic-table'

/** All that it takes to read the labels of one language. */
export interface Lexicons {
  /** Where there is one, the labels are read in English. */
  glossary?: Glossary
  stemmer: Stemmer
  /** With no part of speech loaded when it is off, or cannot serve the language. */
  wordnet: WordNet
  topics: TopicTable
  /** A noun comes before its adjectives. */
  isHeadFirst: boolean
}

export async function loadLexicons(
  language: string,
  dictionary: boolean,
  context: JobContext,
): Promise<Lexicons> {
  const glossary = await Glossary.load(language, context)
  const readAs = glossary ? 'en' : language
  const [stemmer, wordnet, topics] = await Promise.all([
    loadStemmer(readAs),
    WordNet.load(context, dictionary && /^en\b/i.test(readAs) ? ['noun', 'adj'] : []),
    loadTopicTable(context),
  ])
  const isHeadFirst = /^(fr|es|it|pt|ca|ro)\b/i.test(language)
  return { glossary, stemmer, wordnet, topics, isHeadFirst }
}

export function glossed(terms: Term[], { glossary }: Lexicons): Term[] {
  if (!glossary) return terms
  return terms.map(({ label, synonyms }) => ({
    label: glossary.inEnglish(label),
    synonyms: synonyms.map((synonym) => glossary.inEnglish(synonym)),
  }))
}
