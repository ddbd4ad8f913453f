import * as z from 'zod'
import { adviceSchema } from './advice'
import { mappingSchema, relationSchema, translationSchema, type synonymScopeSchema } from './field-schemas'
import { verdictSchema } from './verdict'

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

/** The language tag of a text that has no language. Exports write it without a tag. */
export const noLanguage = 'und'

export type SynonymScope = z.infer<typeof synonymScopeSchema>
export type Translation = z.infer<typeof translationSchema>
export type Mapping = z.infer<typeof mappingSchema>

/** What a person wrote or a file held. The drafter's figures are in `Estimate`. */
export const conceptSchema = z.object({
  id: z.string(),
  ...translationSchema.shape,
  label: z.string(),
  synonyms: z.array(z.string()),
  /** The language of the texts above, where it is not the taxonomy's. */
  language: z.string().optional(),
  /** Those of the texts above that are in another language than the label. */
  textLanguages: z
    .object({
      definition: z.string().optional(),
      note: z.string().optional(),
      synonyms: z.record(z.string(), z.string()).optional(),
    })
    .optional(),
  /** The texts in other languages, by language tag. */
  translations: z.record(z.string(), translationSchema).optional(),
  notation: z.string().optional(),
  /** An imported IRI. Without one, the IRI is the base IRI and the ID. */
  iri: z.string().optional(),
  mappings: z.array(mappingSchema).optional(),
  /** Its place among its siblings. Those without one follow, by label. */
  order: z.number().optional(),
  /** A group of the drafter's. It is the curator's once they accept or rename it, or accept a link of it. */
  status: z.literal('proposed').optional(),
  /** It sorts terms, and is not one of them: a group, or a heading of the curator's. Links to it are topics. */
  heading: z.boolean().optional(),
  /** Symmetric: each of a related pair lists the other. */
  related: z.array(z.string()).optional(),
  /** The curator said that it has no parent. */
  top: z.boolean().optional(),
  /** It was imported or exported, so others may refer to it. */
  published: z.boolean().optional(),
  /** It joined a taxonomy that was already arranged, so without a parent it is unplaced, and no top concept. */
  addedLater: z.boolean().optional(),
  /** Its source marks it as no longer to be used, but keeps it in the hierarchy. The replacement is an IRI. */
  deprecated: z.object({ replacedBy: z.string().optional() }).optional(),
  /** Labels that it had before, under which it is still found. */
  formerLabels: z.array(z.string()).optional(),
  /** Synonyms that the curator took off it, which a term list must not bring back. */
  removedSynonyms: z.array(z.string()).optional(),
  /** Parents that the curator moved it away from. They teach the drafter, and bind no later edit. */
  formerParents: z.array(z.string()).optional(),
})
export type Concept = z.infer<typeof conceptSchema>

const scoresSchema = z.object({
  /** A calibrated probability; absent where the method has none. */
  confidence: z.number().optional(),
  entropy: z.number().optional(),
  similarity: z.number().optional(),
})
export type Scores = z.infer<typeof scoresSchema>

/** What the drafter makes of one concept. Any draft or re-ranking may replace it. */
export const estimateSchema = z.object({
  id: z.string(),
  documentCount: z.number().optional(),
  /** The likeliest parents, best first. */
  candidates: z.array(candidateSchema).optional(),
  /** Other names that would suit a proposed group, best first. */
  otherNames: z.array(z.string()).optional(),
  /** By parent, the scores of links that are decided, such as imported ones that were audited. */
  scores: z.record(z.string(), scoresSchema).optional(),
})
export type Estimate = z.infer<typeof estimateSchema>

/** A proposed link is the drafter's and has its scores. A decided one is a person's, and has none. */
export const linkSchema = z.object({
  child: z.string(),
  parent: z.string(),
  status: z.enum(['proposed', 'accepted', 'rejected']),
  /** `kind` when absent. A `topic` belongs under its parent, but is no kind or part of it. */
  relation: relationSchema.optional(),
  /** How it was decided; `single` when absent. Bulk decisions stand, but do not teach the drafter. */
  decided: z.enum(['single', 'bulk', 'import']).optional(),
  /** A proposal that follows from an edit, and that re-ranking therefore leaves in place. */
  pinned: z.boolean().optional(),
  ...scoresSchema.shape,
})
export type Link = z.infer<typeof linkSchema>
export type Relation = NonNullable<Link['relation']>

export const isAccepted = ({ status }: Link): boolean => status === 'accepted'

/** A concept as it stood before it was taken out, with its links and its children's links to other parents. */
const formerSchema = z.object({ concept: conceptSchema, links: z.array(linkSchema) })
export type Former = z.infer<typeof formerSchema>

/** A deleted, merged or obsolete concept. It holds on to its ID, and keeps its names from coming back as terms. */
export const retiredConceptSchema = conceptSchema
  .pick({
    id: true,
    label: true,
    iri: true,
    published: true,
    formerLabels: true,
    heading: true,
    status: true,
  })
  .extend({
    synonyms: z.array(z.string()).optional(),
    replacedBy: z.string().optional(),
    former: formerSchema.optional(),
  })
export type RetiredConcept = z.infer<typeof retiredConceptSchema>

/** A term that is not in the taxonomy. Including it makes a concept of the same row. */
const suggestionSchema = conceptSchema.extend({
  /** The curator took it out, so a list that names it again does not put it back. */
  excluded: z.boolean().optional(),
  former: formerSchema.optional(),
})
export type Suggestion = z.infer<typeof suggestionSchema>

export const metadataSchema = z.object({
  title: z.string(),
  baseIri: z.string(),
  /** A BCP 47 tag: the language of the concepts' own texts. */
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
  suggestions: z.array(suggestionSchema).optional(),
  estimates: z.array(estimateSchema).optional(),
  advice: z.array(adviceSchema).optional(),
  verdicts: z.array(verdictSchema).optional(),
})
export type Taxonomy = z.infer<typeof taxonomySchema>
