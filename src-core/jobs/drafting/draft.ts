import * as z from 'zod'
import { corpusSchema } from '../../corpus/document'
import type { SavedCounts } from '../../counts/counts-file'
import { adviceInput } from '../../drafting/advice/take'
import { defaultEntropyThreshold } from '../../drafting/defaults'
import { draftHierarchy } from '../../drafting/draft-hierarchy'
import { describeDraft, listLine, type DraftReport } from '../../drafting/draft-report'
import type { Explainer } from '../../drafting/explanations'
import { draftSettingsSchema, type DraftSettings } from '../../drafting/settings'
import { withSettings } from '../../formats/metadata'
import { InputError } from '../../input-error'
import { fileRefSchema } from '../../io/file'
import { termSchema } from '../../matching/term'
import { emptyTaxonomy } from '../../taxonomy/defaults'
import { Hierarchy } from '../../taxonomy/hierarchy'
import { makeTop } from '../../taxonomy/link-edits'
import {
  metadataSchema,
  taxonomySchema,
  type ConceptId,
  type Estimate,
  type Taxonomy,
} from '../../taxonomy/model'
import { tidyLabel } from '../../taxonomy/names'
import { planEdit } from '../../taxonomy/plan-edit'
import { addTerms, type AddedTerms } from '../../taxonomy/term-edits'
import { Transaction } from '../../taxonomy/transaction'
import { importedTopTest, isVocabulary } from '../../taxonomy/vocabulary'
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
    /** Also scores the imported links of `keep`. */
    audit: z.boolean().optional(),
    /** The user's own top level, as they typed it. */
    headings: z.string().optional(),
    /** The label of the concept that all others belong under. */
    root: z.string().optional(),
    metadata: metadataSchema.partial().optional(),
    /** That of the documents, where it is not the taxonomy's. */
    matchLanguage: z.string().optional(),
    /**
     * What becomes of the evidence: `packed` into the result (the default), or `explained` on each candidate, or
     * also `quoted` there from the documents.
     */
    evidence: z.enum(['packed', 'explained', 'quoted', 'dropped']).optional(),
    ...adviceInput,
  }),
  async (input, context): Promise<Draft> => {
    const { keep, evidence: use = 'packed' } = input
    const saved =
      input.counts && (await (await import('../../counts/merge-files')).mergeFiles(input.counts, context))
    const settings = saved ? settingsFor(saved, input.settings, input.anyMethod) : input.settings
    const hierarchy = new Hierarchy(keep ?? emptyTaxonomy())
    hierarchy.metadata = withSettings(hierarchy.metadata, {
      ...input.metadata,
      ...(saved && !keep && { language: saved.settings.language }),
    })
    const added = addTerms(new Transaction(hierarchy), { terms: saved?.settings.terms ?? input.terms })
    const isExtension = isVocabulary(hierarchy) && !reopenIfCorrections(hierarchy, added)
    const root = input.root === undefined ? undefined : addRoot(hierarchy, input.root)
    if (input.headings !== undefined) await addHeadings(hierarchy, input.headings)

    const language = saved?.settings.language ?? input.matchLanguage ?? hierarchy.metadata.language
    const request = { ...input, saved, listed: added.ids, settings, language, isExtension, root }
    const { evidence, lines } = await draftHierarchy(hierarchy, request, context)

    const taxonomy = hierarchy.toTaxonomy()
    const explain =
      evidence && (use === 'explained' || use === 'quoted')
        ? (await import('../../drafting/explanations')).explainerOf(evidence, hierarchy)
        : undefined
    taxonomy.estimates = withReasons(taxonomy.estimates!, explain, use === 'quoted')
    const entropyThreshold = defaultEntropyThreshold[settings.method]
    return {
      taxonomy,
      evidence:
        evidence && use === 'packed'
          ? (await import('../../drafting/evidence/evidence')).packEvidence(evidence)
          : undefined,
      entropyThreshold,
      report: {
        lines: [
          ...lines,
          ...describeDraft(hierarchy, entropyThreshold, isExtension),
          ...(isExtension ? listLine('Already in the vocabulary', added.present) : []),
          ...listLine('Deleted earlier, and left out', added.deleted),
        ],
      },
    }
  },
)

/**
 * A file of a few links, whose concepts are on a list that is mostly new, corrects a draft of that list and is no
 * vocabulary to extend. Its parents still need parents of their own.
 */
function reopenIfCorrections(hierarchy: Hierarchy, { ids, added, present }: AddedTerms): boolean {
  if (added.length <= present.length) return false
  const listed = new Set(ids)
  const tops = [...hierarchy.concepts.keys()].filter(importedTopTest(hierarchy))
  if (tops.filter((id) => listed.has(id)).length <= tops.length / 2) return false
  for (const id of tops) hierarchy.estimates.set(id, { id, candidates: [] })
  return true
}

function addRoot(hierarchy: Hierarchy, label: string): ConceptId {
  if (!tidyLabel(label)) throw new InputError('The root needs a name.')
  const transaction = new Transaction(hierarchy)
  const [id] = addTerms(transaction, { terms: [{ label: tidyLabel(label), synonyms: [] }], revive: true }).ids
  if (hierarchy.parentLinks(id).some(({ status }) => status === 'accepted'))
    throw new InputError(`“${label}” cannot be the root: it has an accepted parent.`)
  makeTop(transaction, id)
  return id
}

async function addHeadings(hierarchy: Hierarchy, text: string): Promise<void> {
  const { readHeadings } = await import('../../drafting/groups/given-headings')
  hierarchy.apply(
    planEdit(hierarchy, { type: 'addOutline', outline: readHeadings(text), headings: true }).changes,
  )
}

function settingsFor(saved: SavedCounts, settings: DraftSettings, anyMethod = false): DraftSettings {
  if (settings.method !== 'evidence' || saved.settings.tally === 'evidence') return settings
  if (anyMethod) return { ...settings, method: 'heymann' }
  throw new InputError(
    'These counts hold too little for the evidence drafter. Count again with --method evidence.',
  )
}

/** Reasons that came with a kept taxonomy belong to an earlier draft, and go. */
function withReasons(estimates: Estimate[], explain: Explainer | undefined, quotes: boolean): Estimate[] {
  return estimates.map((estimate) => ({
    ...estimate,
    candidates: estimate.candidates?.map(({ parent, probability }) => {
      const { reasons, sentences } = explain?.(estimate.id, parent) ?? {}
      return { parent, probability, ...(reasons && { reasons, sentences: quotes ? sentences : [] }) }
    }),
  }))
}
