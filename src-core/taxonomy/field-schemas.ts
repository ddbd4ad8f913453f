import * as z from 'zod'

export const synonymScopeSchema = z.enum(['broad', 'narrow', 'related', 'hidden'])

export const translationSchema = z.object({
  label: z.string().optional(),
  synonyms: z.array(z.string()).optional(),
  /** By synonym. One that is not named here is exact. */
  synonymScopes: z.record(z.string(), synonymScopeSchema).optional(),
  definition: z.string().optional(),
  note: z.string().optional(),
})

/** A match with a concept of another vocabulary. */
export const mappingSchema = z.object({
  relation: z.enum(['exact', 'close', 'broad', 'narrow', 'related']),
  iri: z.string(),
})

export const relationSchema = z.enum(['kind', 'part', 'topic'])
