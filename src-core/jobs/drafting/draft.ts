import * as z from 'zod'
import { corpusSchema } from '../../corpus/document'
import type { SavedCounts } from '../../counts/counts-file'
import { countConcepts } from '../../drafting/counted-concepts'
import { decisionsOf } from '../../drafting/decisions'
import { defaultEntropyThreshold } from '../../drafting/defaults'
import { reportOnDraft, type DraftReport } from '../../drafting/draft-report'
import type { Evidence } from '../../drafting/evidence/evidence'
import { withEntropyAtMost } from '../../drafting/link-filters'
import { conceptsOfCounts } from '../../drafting/merged-counts'
import { rankConcepts } from '../../drafting/rank-concepts'
import { draftSettingsSchema, type DraftSettings } from '../../drafting/settings'
import { withSettings } from '../../formats/metadata'
import { fileRefSchema } from '../../io/file'
import { InputError } from '../../input-error'
import { addTerms, dropUnlistedConcepts } from '../../taxonomy/add-terms'
import { emptyTaxonomy } from '../../taxonomy/defaults'
import { Hierarchy } from '../../taxonomy/hierarchy'
import {
  metadataSchema,
  taxonomySchema,
  type Concept,
  type ConceptId,
  type Taxonomy,
} from '../../taxonomy/model'
import { rankingChanges } from '../../taxonomy/ranking-changes'
import { termSchema } from '../../terms/term'
import { defineJob } from '../job'

export interface Draft {
  taxonomy: Taxonomy
  /** Packed, for `rerank` and for explaining links. Only the evidence drafter has any. */
  evidence?: Uint8Array
  /** The method's usual threshold for flagging links. */
  entropyThreshold: number
  report: DraftReport
}

export const job = defineJob(
  z.object({
    corpus: corpusSchema,
    terms: z.array(termSchema),
    /** Files from `espalier count` or `merge`, which stand in for the corpus and the terms. */
    counts: z.array(fileRefSchema).min(1).optional(),
    settings: draftSettingsSchema,
    /** The user named no method, so counts that were made for Heymann may choose it. */
    anyMethod: z.boolean().optional(),
    /** Its decisions stand, and its concepts are drafted along with the terms. */
    keep: taxonomySchema.optional(),
    /** Drops the concepts of `keep` that are not among the terms and that nobody has touched. */
    dropUnlisted: z.boolean().optional(),
    metadata: metadataSchema.partial().optional(),
    /** What becomes of the evidence: `packed` into the result (the default), or `explained` on each candidate. */
    evidence: z.enum(['packed', 'explained', 'dropped']).optional(),
  }),
  async (input, context): Promise<Draft> => {
    const { corpus, evidence: use = 'packed' } = input
    const saved =
      input.counts && (await (await import('../../counts/merge-files')).mergeFiles(input.counts, context))
    const settings = saved ? settingsFor(saved, input.settings, input.anyMethod) : input.settings
    const terms = saved?.settings.terms ?? input.terms
    const hierarchy = new Hierarchy(input.keep ?? emptyTaxonomy())
    hierarchy.metadata = withSettings(hierarchy.metadata, {
      ...input.metadata,
      ...(saved && { language: saved.settings.language }),
    })
    if (input.dropUnlisted) dropUnlistedConcepts(hierarchy, terms)
    const added = addTerms(hierarchy, terms)

    const counted = saved
      ? conceptsOfCounts(hierarchy, added.ids, saved)
      : await countConcepts(
          listedFirst(hierarchy, added.ids),
          corpus,
          { ...settings, language: hierarchy.metadata.language },
          context,
        )
    counted.concepts.forEach((concept, term) =>
      hierarchy.concepts.set(concept.id, { ...concept, documentCount: counted.counts.documentCounts[term] }),
    )

    const { ranking, evidence } = await rankConcepts(counted, settings, decisionsOf(hierarchy), context)
    hierarchy.apply(rankingChanges(hierarchy, withEntropyAtMost(ranking, settings.maxEntropy)))
    const taxonomy = hierarchy.toTaxonomy()
    taxonomy.concepts = await withReasons(taxonomy.concepts, use === 'explained' ? evidence : undefined)
    const entropyThreshold = defaultEntropyThreshold[settings.method]
    return {
      taxonomy,
      evidence:
        evidence && use === 'packed'
          ? (await import('../../drafting/evidence/evidence')).packEvidence(evidence)
          : undefined,
      entropyThreshold,
      report: reportOnDraft(taxonomy, added, counted.lines, entropyThreshold),
    }
  },
)

/** In the order of the term list, so that its cached counts serve with and without a kept taxonomy. */
function listedFirst({ concepts }: Hierarchy, listed: ConceptId[]): Concept[] {
  return [...new Set([...listed, ...concepts.keys()])].flatMap((id) => concepts.get(id) ?? [])
}

function settingsFor(saved: SavedCounts, settings: DraftSettings, anyMethod = false): DraftSettings {
  if (settings.method !== 'evidence' || saved.settings.tally === 'evidence') return settings
  if (anyMethod) return { ...settings, method: 'heymann' }
  throw new InputError(
    'These counts hold too little for the evidence drafter. Count again with --method evidence.',
  )
}

/** Reasons that came with a kept taxonomy belong to an earlier draft, and go. */
async function withReasons(concepts: Concept[], evidence: Evidence | undefined): Promise<Concept[]> {
  const explain =
    evidence && (await import('../../drafting/evidence/explain')).explainLink.bind(null, evidence)
  return concepts.map((concept) => ({
    ...concept,
    candidates: concept.candidates?.map(({ parent, probability }) => ({
      parent,
      probability,
      ...explain?.(concept.id, parent),
    })),
  }))
}
