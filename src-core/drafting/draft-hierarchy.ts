import type { Corpus } from '../corpus/document'
import { cachedFor } from '../corpus/corpus-key'
import type { SavedCounts } from '../counts/counts-file'
import { InputError } from '../input-error'
import { chooseEncoder } from '../meaning/encoder'
import type { JobContext } from '../runtime/context'
import type { Hierarchy } from '../taxonomy/hierarchy'
import { levelCount } from '../taxonomy/levels'
import type { ConceptId } from '../taxonomy/model'
import type { Ranking } from '../taxonomy/ranking'
import { rankingChanges } from '../taxonomy/ranking-changes'
import { settledRoot } from '../taxonomy/top-level'
import { termOf } from '../terms/term-of'
import { bringsAdvice, takeAdvice, type AdviceInput } from './advice/take'
import { auditImportedLinks } from './audit'
import { conceptsOfCounts, countConcepts, type NamedConcept } from './counted-concepts'
import { amongTerms, decisionsOf } from './decisions'
import type { DraftEvidence } from './gather-draft'
import { withEntropyAtMost } from './link-filters'
import { rankConcepts } from './rank-concepts'
import type { DraftSettings } from './settings'

export interface DraftRequest extends AdviceInput {
  corpus: Corpus
  /** Stands in for the corpus. Its terms are `listed`. */
  saved?: SavedCounts
  /** The concepts of the term list. They go first, so that its cached counts serve with and without a kept taxonomy. */
  listed: ConceptId[]
  settings: DraftSettings
  /** That of the documents. */
  language: string
  /** The hierarchy is a finished vocabulary, in which only the new terms are to be placed. */
  isExtension: boolean
  audit?: boolean
  root?: ConceptId
}

interface Drafted {
  evidence?: DraftEvidence
  /** What was read, and what the user should know, in words. */
  lines: string[]
}

/** Puts new proposals in place of the earlier ones. Every decision stands. */
export function draftHierarchy(
  hierarchy: Hierarchy,
  request: DraftRequest,
  context: JobContext,
): Promise<Drafted> {
  if (request.isExtension && !request.audit && isAllDecided(hierarchy))
    return Promise.resolve({ lines: ['Every concept has its place already.'] })
  if (request.settings.method === 'evidence') return draftByEvidence(hierarchy, request, context)
  if (request.audit || bringsAdvice(request))
    throw new InputError('Only the evidence drafter can audit links or weigh advice.')
  return draftByCounts(hierarchy, request, context)
}

async function draftByCounts(
  hierarchy: Hierarchy,
  request: DraftRequest,
  context: JobContext,
): Promise<Drafted> {
  const { corpus, saved, listed, settings, language } = request
  const concepts = termsToDraft(hierarchy, request, false)
  const { files, ...reading } = corpus
  const counted = saved
    ? conceptsOfCounts(concepts, listed, saved)
    : await cachedFor(files, { concepts, reading, match: settings.match, language }, context, () =>
        countConcepts(concepts, corpus, { ...settings, language }, context),
      )
  const decisions = amongTerms(decisionsOf(hierarchy), false)
  const { ranking } = await rankConcepts(counted, settings, decisions, context)
  noteCounts(hierarchy, ranking.conceptIds, counted.counts.documentCounts)
  propose(hierarchy, ranking, settings)
  return { lines: counted.lines }
}

async function draftByEvidence(
  hierarchy: Hierarchy,
  request: DraftRequest,
  context: JobContext,
): Promise<Drafted> {
  const { corpus, saved, listed, settings, language } = request
  const { gatherFromCorpus, gatherFromCounts } = await import('./gather-draft')
  const { rankDraft } = await import('./rank-draft')
  const hasGroups = [...hierarchy.concepts.values()].some(({ status }) => status)
  const makesGroups = settings.groups !== false && (hasGroups || !request.isExtension)
  const terms = termsToDraft(hierarchy, request, makesGroups)
  const { encoder, notes } = await chooseEncoder(context, language, settings.encoder)
  const placesOnlyNewTerms = request.isExtension && !makesGroups && !request.audit && !saved
  const { conceptsAround } = await import('./evidence/neighbourhood')
  const concepts = placesOnlyNewTerms ? await conceptsAround(terms, decisionsOf(hierarchy), encoder) : terms

  const options = { settings, language, encoder, makesGroups }
  const gathered = saved
    ? await gatherFromCounts(conceptsOfCounts(concepts, listed, saved), options, context)
    : await gatherFromCorpus(concepts, corpus, options, context)
  const evidence = {
    ...gathered.evidence,
    topics: makesGroups && settings.topics,
    encoder: encoder && { id: encoder.id, source: encoder.source },
  }
  noteCounts(hierarchy, evidence.conceptIds, gathered.documentCounts)

  const rank = async (): ReturnType<typeof rankDraft> => {
    const given = {
      decisions: decisionsOf(hierarchy),
      advice: [...hierarchy.advice.values()],
      mayPropose: true,
      root: request.root ?? (request.isExtension ? undefined : settledRoot(hierarchy)),
    }
    const ranked = await rankDraft(evidence, given, context)
    propose(hierarchy, ranked.ranking, settings)
    return ranked
  }
  let ranked = await rank()
  const lines = [...notes, ...gathered.lines]
  // An adviser is asked about a draft, and so comes after one.
  if (bringsAdvice(request)) {
    const taken = await takeAdvice(hierarchy, request, context)
    lines.push(...taken.lines)
    if (taken.placesTerms) ranked = await rank()
  }
  const audit = request.audit ? auditImportedLinks(hierarchy, ranked.ranking) : []
  return { evidence, lines: [...lines, ...ranked.lines, ...audit] }
}

function isAllDecided(hierarchy: Hierarchy): boolean {
  const { accepted, tops, placed } = decisionsOf(hierarchy)
  return new Set([...accepted.map(({ child }) => child), ...tops, ...placed]).size === hierarchy.concepts.size
}

/** Where no groups are made, a heading of the curator's can only be a parent like any other. */
function termsToDraft(
  hierarchy: Hierarchy,
  { listed, language }: DraftRequest,
  makesGroups: boolean,
): NamedConcept[] {
  const terms = [...new Set([...listed, ...hierarchy.concepts.keys()])]
    .flatMap((id) => hierarchy.concepts.get(id) ?? [])
    .filter(({ heading, status }) => !(makesGroups ? heading : status))
    .map((concept) => ({ id: concept.id, ...termOf(concept, language, hierarchy.metadata) }))
  if (terms.length === 0) throw new InputError('There are no terms to draft a taxonomy of.')
  return terms
}

/** Each drafted concept gets an estimate, if only an empty one. That tells it from a term that is added later. */
function noteCounts({ estimates }: Hierarchy, ids: ConceptId[], documentCounts?: Int32Array): void {
  ids.forEach((id, term) =>
    estimates.set(id, { ...estimates.get(id), id, documentCount: documentCounts?.[term] }),
  )
}

function propose(hierarchy: Hierarchy, ranking: Ranking, { maxEntropy, mostLevels }: DraftSettings): void {
  const isFlattened = mostLevels !== undefined && levelCount(hierarchy) <= mostLevels
  hierarchy.apply(
    rankingChanges(hierarchy, withEntropyAtMost(ranking, maxEntropy), isFlattened ? { mostLevels } : {}),
  )
}
