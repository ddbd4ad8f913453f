import type { Corpus, Document } from '../../corpus/document'
import type { ReadingReport } from '../../corpus/report'
import { sampleCorpus } from '../../corpus/read-documents'
import { InputError } from '../../input-error'
import type { JobContext } from '../../runtime/context'

import { loadTokeniser } from '../../matching/tokeniser'
import type { Term } from '../../matching/term'
import { baseLanguage, grammarOf, likelyLanguage } from './languages'
import { Lexicon } from './lexicon'
import { PhraseCounts } from './phrase-counts'
import { rankTerms } from './rank-terms'
import { labelTidier, variantKey } from './spellings'
import { withAuthorsKeywords, withKeywords } from './keywords'
import { findParaphrases, paraphraseSets } from './paraphrases'
import { chooseEncoder } from '../../meaning/encoder'
import type { EncoderChoice } from '../../meaning/catalogue'
import { tagTerms } from './tag-terms'
import { TokenStream } from './token-stream'
import { classifyWords } from './word-classes'

export interface TermSearch {
  corpus: Corpus
  /** Without it, the documents' own language is used. */
  language?: string
  /** How many terms to give at most. Without it, as many as suit a first draft of this corpus. */
  top?: number
  /** `text` falls back on the tags when the corpus has no text. */
  from?: 'text' | 'tags'
  /** Terms that are there already. One that is found again, in whatever spelling, comes back under its label. */
  known?: Term[]
  /** Judges which terms are paraphrases of each other. */
  encoder?: EncoderChoice
}

export interface TermFinding {
  /** Best first. */
  terms: Term[]
  /** How many terms suit a first draft. */
  suggested: number
  language: string
  report: ReadingReport
}

/** Some 10,000 abstracts settle the leading terms. A long list reaches rarer ones, and needs more text. */
function charactersFor(top = 0): number {
  return Math.min(60_000_000, Math.max(14_000_000, top * 10_000))
}

export async function findTerms(search: TermSearch, context: JobContext): Promise<TermFinding> {
  const { documents, report } = await sampleCorpus(search.corpus, context, charactersFor(search.top))
  return { ...(await findTermsIn(documents, search, context)), report }
}

export async function findTermsIn(
  documents: Document[],
  search: Omit<TermSearch, 'corpus'>,
  context: JobContext,
): Promise<Omit<TermFinding, 'report'>> {
  if (documents.length === 0) throw new InputError('The files hold no documents to find terms in.')
  context.report({ stage: 'Finding terms' })
  const language = search.language ?? likelyLanguage(excerptOf(documents))
  const fromTags = search.from === 'tags' || !documents.some(({ title, text }) => title || text)
  const size = documents.reduce((sum, { text }) => sum + Math.max(1, text.length / 2500), 0)
  const usual = Math.round(Math.min(300, Math.max(20, 6.5 * Math.sqrt(size))))
  const top = search.top ?? usual
  if (!fromTags) {
    // Some of them will turn out to be one.
    const found = await textTerms(withAuthorsKeywords(documents), language, Math.ceil(top * 1.25), context)
    const terms = (await foldParaphrases(found, language, search.encoder, context)).slice(0, top)
    if (terms.length === 0)
      throw new InputError(
        'No term comes up more than once in these documents. Add documents, or give a list of terms.',
      )
    return {
      terms: underKnownLabels(terms, search.known),
      suggested: Math.min(usual, terms.length),
      language,
    }
  }
  const tags = tagTerms(documents)
  if (tags.length === 0) throw new InputError('The documents have no keywords or tags.')
  const suggested = Math.min(usual, tags.filter(({ uses }) => uses > 1).length || tags.length)
  return {
    terms: underKnownLabels(
      tags.slice(0, search.top ?? suggested).map(({ term }) => term),
      search.known,
    ),
    suggested,
    language,
  }
}

async function textTerms(
  documents: Document[],
  language: string,
  top: number,
  context: JobContext,
): Promise<Term[]> {
  const stream = new TokenStream(await loadTokeniser(language), language)
  for (const document of documents) stream.add(document)
  const grammar = grammarOf(language)
  const lexicon =
    baseLanguage(language) === 'en' ? new Lexicon(await context.resource('wordnet/index.sense')) : undefined
  const passages = stream.passageEnds.length
  const leastPassages = passages < 8 ? 1 : passages < 200 ? 2 : passages < 5000 ? 3 : 5
  const counts = new PhraseCounts(
    stream,
    classifyWords(stream, grammar, lexicon),
    grammar,
    Math.max(2, leastPassages),
  )
  const setup = { counts, documents, grammar, lexicon, leastPassages, tidy: labelTidier(stream, lexicon) }
  return withKeywords(rankTerms(setup, top), setup).slice(0, top)
}

/** The better term takes the other's names as synonyms, or just its place if they are not quite that. */
async function foldParaphrases(
  found: Term[],
  language: string,
  choice: EncoderChoice | undefined,
  context: JobContext,
): Promise<Term[]> {
  const { encoder } = await chooseEncoder(context, language, choice)
  const pairs = await findParaphrases(found, { language, encoder }, context)
  const terms: (Term | undefined)[] = [...found]
  const sure = pairs.filter(({ isSure }) => isSure)
  for (const set of paraphraseSets(sure.filter(({ isLoose }) => !isLoose))) {
    const [label, ...synonyms] = new Set(set.terms.flatMap((at) => [found[at].label, ...found[at].synonyms]))
    set.terms.forEach((at, rank) => (terms[at] = rank === 0 ? { label, synonyms } : undefined))
  }
  for (const {
    terms: [better, worse],
    isLoose,
  } of sure)
    if (isLoose && terms[better]) terms[worse] = undefined
  return terms.filter((term) => term !== undefined)
}

function underKnownLabels(found: Term[], known: Term[] = []): Term[] {
  const noAcronyms = new Map<string, string>()
  const keyOf = (name: string): string => variantKey(name, noAcronyms)
  const labels = new Map<string, string>()
  for (const { label, synonyms } of known) for (const name of synonyms) labels.set(keyOf(name), label)
  for (const { label } of known) labels.set(keyOf(label), label)
  return found.map((term) => ({ ...term, label: labels.get(keyOf(term.label)) ?? term.label }))
}

function excerptOf(documents: Document[]): string {
  const step = Math.ceil(documents.length / 100)
  return documents
    .flatMap(({ title, text }, index) => (index % step ? [] : [title, text.slice(0, 1000)]))
    .join(' ')
}
