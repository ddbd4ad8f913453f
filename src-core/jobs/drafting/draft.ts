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
import { addTerms } from '../../taxonomy/term-edits'
import { Transaction } from '../../taxonomy/transaction'
import { emptyTaxonomy } from '../../taxonomy/defaults'
import { Hierarchy } from '../../taxonomy/hierarchy'
import {
  metadataSchema,
  taxonomySchema,
  type Concept,
  type ConceptId,
  type Estimate,
  type Taxonomy,
} from '../../taxonomy/model'
import { rankingChanges } from '../../taxonomy/ranking-changes'
import { termSchema } from '../../matching/term'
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
    const added = addTerms(new Transaction(hierarchy), { terms })

    const counted = saved
      ? conceptsOfCounts(hierarchy, added.ids, saved)
      : await countConcepts(
          listedFirst(hierarchy, added.ids),
          corpus,
          { ...settings, language: hierarchy.metadata.language },
          context,
        )
    counted.concepts.forEach(({ id }, term) =>
      hierarchy.estimates.set(id, {
        ...hierarchy.estimates.get(id),
        id,
        documentCount: counted.counts.documentCounts[term],
      }),
    )

    const { ranking, evidence } = await rankConcepts(counted, settings, decisionsOf(hierarchy), context)
    hierarchy.apply(rankingChanges(hierarchy, withEntropyAtMost(ranking, settings.maxEntropy)))
    const taxonomy = hierarchy.toTaxonomy()
    taxonomy.estimates = await withReasons(taxonomy.estimates!, use === 'explained' ? evidence : undefined)
    const entropyThreshold = defaultEntropyThreshold[settings.method]
    return {
      taxonomy,
      evidence:
        evidence && use === 'packed'
          ? (await import('../../drafting/evidence/evidence')).packEvidence(evidence)
          : undefined,
      entropyThreshold,
      report: reportOnDraft(hierarchy, added, counted.lines, entropyThreshold),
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
async function withReasons(estimates: Estimate[], evidence: Evidence | undefined): Promise<Estimate[]> {
  const explain =
    evidence && (await import('../../drafting/evidence/explain')).explainLink.bind(null, evidence)
  return estimates.map((estimate) => ({
    ...estimate,
    candidates: estimate.candidates?.map(({ parent, probability }) => ({
      parent,
      probability,
      ...explain?.(estimate.id, parent),
    })),
  }))
}
