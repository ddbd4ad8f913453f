import type { Corpus } from '../corpus/document'
import { hasDocuments } from '../corpus/has-documents'
import { cachedFor } from '../corpus/corpus-key'
import type { Counts } from '../counts/counts'
import type { Encoder } from '../meaning/encoder'
import type { JobContext } from '../runtime/context'
import { countConcepts, type CountedConcepts, type NamedConcept } from './counted-concepts'
import type { Evidence } from './evidence/evidence'
import { loadModel, modelResource } from './evidence/model'
import type { GroupEvidence } from './groups/group-evidence'
import type { DraftSettings } from './settings'

/** What is stored with a draft: all that re-ranking and explaining it need. */
export interface DraftEvidence extends Evidence {
  /** Absent if the draft has no groups. Without an encoder it is empty, and only an adviser can make them. */
  grouping?: { evidence?: GroupEvidence }
  /** As in the draft's settings. */
  topics?: boolean
  encoder?: Pick<Encoder, 'id' | 'source'>
}

export interface GatherOptions {
  settings: DraftSettings
  language: string
  encoder?: Encoder
  makesGroups: boolean
}

export interface Gathered {
  evidence: DraftEvidence
  /** Parallel to the concepts. Absent without documents. */
  documentCounts?: Int32Array
  /** What was read, in words. */
  lines: string[]
}

/** Decisions play no part in the evidence, so a redraft after a review finds it in the cache and reads nothing. */
export async function gatherFromCorpus(
  concepts: NamedConcept[],
  corpus: Corpus,
  options: GatherOptions,
  context: JobContext,
): Promise<Gathered> {
  const { settings, language, encoder, makesGroups } = options
  const { files, ...reading } = corpus
  const model = context.cache?.digest(await context.resource(modelResource))
  const { match, dictionary } = settings
  const rest = { concepts, reading, match, language, dictionary, makesGroups, model, encoder: encoder?.id }
  return cachedFor(files, rest, context, async () => {
    const counted = hasDocuments(corpus)
      ? await countConcepts(concepts, corpus, { ...settings, language }, context)
      : { concepts, lines: [] }
    return gatherFromCounts(counted, options, context)
  })
}

export async function gatherFromCounts(
  {
    concepts,
    counts,
    fromWordNet,
    lines,
  }: Pick<CountedConcepts, 'concepts' | 'lines'> & Partial<CountedConcepts>,
  { settings, language, encoder, makesGroups }: GatherOptions,
  context: JobContext,
): Promise<Gathered> {
  const dictionary = settings.dictionary && !fromWordNet
  const { gatherEvidence } = await import('./evidence/gather')
  const request = {
    concepts,
    counts: counts as Required<Counts<'evidence'>> | undefined,
    language,
    dictionary,
    encoder,
  }
  const evidence: DraftEvidence = await gatherEvidence(request, await loadModel(context), context)
  const documentCounts = counts?.documentCounts
  if (makesGroups) {
    const { gatherGroupEvidence } = await import('./groups/group-evidence')
    const described = concepts.map((concept, term) => ({ ...concept, documentCount: documentCounts?.[term] }))
    evidence.grouping = {
      evidence:
        encoder &&
        (await gatherGroupEvidence({ concepts: described, language, encoder, dictionary }, context)),
    }
  }
  return { evidence, documentCounts, lines }
}
