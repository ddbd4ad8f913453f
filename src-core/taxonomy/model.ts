import * as z from 'zod'

export type ConceptId = string

const span = z.tuple([z.number(), z.number()])

/** A sentence of the corpus, with the character ranges at which the child and the parent stand. */
const quoteSchema = z.object({ text: z.string(), source: z.string(), child: span, parent: span })
export type Quote = z.infer<typeof quoteSchema>

const candidateSchema = z.object({
  parent: z.string(),
  probability: z.number(),
  reasons: z.array(z.string()).optional(),
  sentences: z.array(quoteSchema).optional(),
})
export type Candidate = z.infer<typeof candidateSchema>

const translationSchema = z.object({
  label: z.string().optional(),
  synonyms: z.array(z.string()).optional(),
  definition: z.string().optional(),
  note: z.string().optional(),
})
export type Translation = z.infer<typeof translationSchema>

export const conceptSchema = z.object({
  id: z.string(),
  label: z.string(),
  synonyms: z.array(z.string()),
  definition: z.string().optional(),
  note: z.string().optional(),
  /** The texts in languages other than the taxonomy's, by language tag. */
  translations: z.record(z.string(), translationSchema).optional(),
  /** An imported IRI. Without one, the IRI is the base IRI and the ID. */
  iri: z.string().optional(),
  /** Symmetric: each of a related pair lists the other. */
  related: z.array(z.string()).optional(),
  /** The curator said that it has no parent. */
  top: z.boolean().optional(),
  /** It was imported or exported, so others may refer to it. */
  published: z.boolean().optional(),
  /** Its source marks it as no longer to be used, but keeps it in the hierarchy. The replacement is an IRI. */
  deprecated: z.object({ replacedBy: z.string().optional() }).optional(),
  /** Labels that it had before, so that a redraft does not take them for new terms. */
  formerLabels: z.array(z.string()).optional(),
  /** Synonyms that the curator took off it, which a term list must not bring back. */
  removedSynonyms: z.array(z.string()).optional(),
  /** The curator added or described it, so it stays when its term leaves the list. */
  edited: z.boolean().optional(),
  documentCount: z.number().optional(),
  /** The likeliest parents, best first. */
  candidates: z.array(candidateSchema).optional(),
})
export type Concept = z.infer<typeof conceptSchema>

/** A deleted, merged or obsolete concept. It holds on to its ID, and keeps its term out of later drafts. */
export const retiredConceptSchema = conceptSchema
  .pick({ id: true, label: true, iri: true, published: true, formerLabels: true })
  .extend({ replacedBy: z.string().optional() })
export type RetiredConcept = z.infer<typeof retiredConceptSchema>

export const linkSchema = z.object({
  child: z.string(),
  parent: z.string(),
  status: z.enum(['proposed', 'accepted', 'rejected']),
  /** `kind` when absent. */
  relation: z.enum(['kind', 'part']).optional(),
  /** How it was decided; `single` when absent. Bulk decisions stand, but do not teach the drafter. */
  decided: z.enum(['single', 'bulk', 'import']).optional(),
  /** A calibrated probability; absent where the method has none. */
  confidence: z.number().optional(),
  entropy: z.number().optional(),
  similarity: z.number().optional(),
})
export type Link = z.infer<typeof linkSchema>
export type Relation = NonNullable<Link['relation']>

export const metadataSchema = z.object({
  title: z.string(),
  baseIri: z.string(),
  /** A BCP 47 tag: the language of the labels, and of stemming. */
  language: z.string(),
  licence: z.string().optional(),
  /** The imported ontology's or scheme's own IRI. */
  iri: z.string().optional(),
})
export type Metadata = z.infer<typeof metadataSchema>

/**
 * Plain data that crosses processes. A pair of concepts has at most one link, every link joins two of
 * `concepts`, and the links that are not rejected form no cycle.
 */
export const taxonomySchema = z.object({
  metadata: metadataSchema,
  concepts: z.array(conceptSchema),
  links: z.array(linkSchema),
  retired: z.array(retiredConceptSchema),
})
export type Taxonomy = z.infer<typeof taxonomySchema>
