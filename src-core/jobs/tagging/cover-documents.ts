import * as z from 'zod'
import { InputError } from '../../input-error'
import { coveringTerms } from '../../tagging/covering-terms'
import { documentsAt, storeSchema } from '../../tagging/document-store'
import { taggingSchema } from '../../tagging/tagger'
import { findTermsIn } from '../../terms/finding/find-terms'
import { nameKey } from '../../taxonomy/names'
import { defineJob } from '../job'

/** Enough to settle which terms lead. */
const mostSampled = 3000
const candidates = 150

/** The terms that would cover documents without a concept: among the project's suggestions, and found in those documents. */
export const job = defineJob(
  z.object({
    store: storeSchema,
    uncovered: z.array(z.number()),
    /** Its terms are the suggestions. */
    tagging: taggingSchema,
    /** Labels that the curator has deleted or excluded. */
    unwanted: z.array(z.string()),
  }),
  async ({ store, uncovered, tagging, unwanted }, context) => {
    const step = Math.ceil(uncovered.length / mostSampled)
    const sample = await documentsAt(
      store,
      uncovered.filter((_, at) => at % step === 0),
      context,
    )
    const search = { language: tagging.language, from: tagging.match, top: candidates, known: tagging.terms }
    const found = await findTermsIn(sample, search, context).catch((error) => {
      // A few documents may have no term in common.
      if (error instanceof InputError) return { terms: [] }
      throw error
    })
    const seen = new Set(unwanted.map(nameKey))
    const terms = [...tagging.terms, ...found.terms].filter(
      ({ label }) => !seen.has(nameKey(label)) && seen.add(nameKey(label)),
    )
    return coveringTerms(store, uncovered, { ...tagging, terms }, context)
  },
)
