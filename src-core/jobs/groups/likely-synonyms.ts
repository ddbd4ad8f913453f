import { chooseEncoder } from '../../meaning/encoder'
import { Hierarchy } from '../../taxonomy/hierarchy'
import type { Concept, ConceptId } from '../../taxonomy/model'
import { findParaphrases, paraphraseSets } from '../../terms/finding/paraphrases'
import { defineJob } from '../job'
import { received } from '../sent-taxonomy'
import { groupJobSchema } from './opened'

/** Concepts that probably mean the same, with the one to keep first. */
export interface SynonymSet {
  concepts: ConceptId[]
  reason: string
  /** Otherwise it is only worth a look, and is not merged unless the curator ticks it. */
  isSure: boolean
}

export const job = defineJob(groupJobSchema, async (input, context): Promise<SynonymSet[]> => {
  const hierarchy = new Hierarchy(received(input.taxonomy))
  const { language } = hierarchy.metadata
  const documents = ({ id }: Concept): number => hierarchy.estimates.get(id)?.documentCount ?? 0
  const isSpelledOut = ({ label }: Concept): number => +/\p{Ll}{2}/u.test(label)
  const concepts = [...hierarchy.concepts.values()]
    .filter(({ status, deprecated }) => status !== 'proposed' && !deprecated)
    .sort(
      (a, b) =>
        Number(b.published ?? 0) - Number(a.published ?? 0) ||
        isSpelledOut(b) - isSpelledOut(a) ||
        documents(b) - documents(a),
    )
  const { encoder } = await chooseEncoder(context, language, input.encoder)
  // Whoever linked or related two concepts has said that they differ.
  const differs = (a: Concept, b: Concept): boolean =>
    hierarchy.link(a.id, b.id)?.status === 'accepted' || (a.related?.includes(b.id) ?? false)
  const pairs = (await findParaphrases(concepts, { language, encoder }, context)).filter(
    ({ terms: [a, b] }) => !differs(concepts[a], concepts[b]) && !differs(concepts[b], concepts[a]),
  )
  return paraphraseSets(pairs).map(({ terms, reason }) => ({
    concepts: terms.map((at) => concepts[at].id),
    reason,
    isSure: terms.every((at) => pairs.some((pair) => pair.isSure && pair.terms.includes(at))),
  }))
})
