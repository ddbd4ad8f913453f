import * as z from 'zod'
import { corpusSchema } from '../../corpus/document'
import { countConcepts, similaritiesOf } from '../../drafting/counted-concepts'
import { decisionsOf } from '../../drafting/decisions'
import { defaultEntropyThreshold } from '../../drafting/defaults'
import { reportOnDraft, type DraftReport } from '../../drafting/draft-report'
import { heymannRanking } from '../../drafting/heymann/heymann'
import { withEntropyAtMost } from '../../drafting/link-filters'
import { draftSettingsSchema } from '../../drafting/settings'
import { withSettings } from '../../formats/metadata'
import { addTerms, dropUnlistedConcepts } from '../../taxonomy/add-terms'
import { emptyTaxonomy } from '../../taxonomy/defaults'
import { Hierarchy } from '../../taxonomy/hierarchy'
import { metadataSchema, taxonomySchema, type Taxonomy } from '../../taxonomy/model'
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
    settings: draftSettingsSchema,
    /** Its decisions stand, and its concepts are drafted along with the terms. */
    keep: taxonomySchema.optional(),
    /** Drops the concepts of `keep` that are not among the terms and that nobody has touched. */
    dropUnlisted: z.boolean().optional(),
    metadata: metadataSchema.partial().optional(),
  }),
  async ({ corpus, terms, settings, keep, dropUnlisted, metadata = {} }, context): Promise<Draft> => {
    const hierarchy = new Hierarchy(keep ?? emptyTaxonomy())
    hierarchy.metadata = withSettings(hierarchy.metadata, metadata)
    if (dropUnlisted) dropUnlistedConcepts(hierarchy, terms)
    const added = addTerms(hierarchy, terms)
    // In the order of the term list, so that its cached counts serve with and without a kept taxonomy.
    const concepts = [...new Set([...added.ids, ...hierarchy.concepts.keys()])].flatMap(
      (id) => hierarchy.concepts.get(id) ?? [],
    )
    const counted = await countConcepts(
      concepts,
      corpus,
      { ...settings, language: hierarchy.metadata.language },
      context,
    )
    concepts.forEach((concept, term) =>
      hierarchy.concepts.set(concept.id, { ...concept, documentCount: counted.counts.documentCounts[term] }),
    )

    const stage = 'Arranging the terms'
    context.report({ stage })
    const ranking = await heymannRanking(similaritiesOf(counted), settings, decisionsOf(hierarchy), (share) =>
      context.report({ stage, share }),
    )
    hierarchy.apply(rankingChanges(hierarchy, withEntropyAtMost(ranking, settings.maxEntropy)))
    const taxonomy = hierarchy.toTaxonomy()
    const entropyThreshold = defaultEntropyThreshold[settings.method]
    return {
      taxonomy,
      entropyThreshold,
      report: reportOnDraft(taxonomy, added, counted.lines, entropyThreshold),
    }
  },
)
