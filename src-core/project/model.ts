import * as z from 'zod'
import { corpusSchema } from '../corpus/document'
import { draftSettingsSchema } from '../drafting/settings'
import { metadataSchema, taxonomySchema } from '../taxonomy/model'
import { termSchema } from '../matching/term'

/** Times are milliseconds since 1970. */
const projectSchema = z.object({
  id: z.string(),
  /** Its title is the project's name. */
  metadata: metadataSchema,
  createdAt: z.number(),
  updatedAt: z.number(),
  trashedAt: z.number().optional(),
  corpus: corpusSchema,
  /** The settings of the present draft. */
  settings: draftSettingsSchema,
  entropyThreshold: z.number(),
  evidenceId: z.string().optional(),
  /** The concepts that the last redraft added or gave another parent. */
  redrafted: z.object({ added: z.array(z.string()), moved: z.array(z.string()) }).optional(),
})
export type Project = z.infer<typeof projectSchema>

export const versionSchema = z.object({
  id: z.string(),
  name: z.string(),
  note: z.string(),
  createdAt: z.number(),
  settings: draftSettingsSchema,
  evidenceId: z.string().optional(),
  conceptCount: z.number(),
  acceptedCount: z.number(),
})
export type Version = z.infer<typeof versionSchema>

const logEntrySchema = z.object({
  at: z.number(),
  by: z.string(),
  how: z.enum(['single', 'bulk', 'import', 'draft', 'undo', 'redo', 'version']),
  summary: z.string(),
  /** The concept that it is chiefly about. */
  concept: z.string().optional(),
})
export type LogEntry = z.infer<typeof logEntrySchema>

const listedTermSchema = termSchema.extend({ included: z.boolean() })
export type ListedTerm = z.infer<typeof listedTermSchema>

/** Everything of one project, as a project file or a backup holds it. */
export const projectArchiveSchema = z.object({
  project: projectSchema,
  terms: z.array(listedTermSchema),
  taxonomy: taxonomySchema,
  versions: z.array(versionSchema.extend({ taxonomy: taxonomySchema })),
  log: z.array(logEntrySchema),
  /** Each draft's packed evidence, by ID. */
  evidence: z.record(z.string(), z.instanceof(Uint8Array<ArrayBufferLike>)),
})
export type ProjectArchive = z.infer<typeof projectArchiveSchema>
