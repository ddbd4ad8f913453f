import * as z from 'zod'
import { corpusSchema } from '../corpus/document'
import { draftSettingsSchema } from '../drafting/settings'
import { fileRefSchema } from '../io/file'
import type { Change } from '../taxonomy/change'
import { tableNames } from '../taxonomy/changes-between'
import type { Edit } from '../taxonomy/edit'
import { metadataSchema, taxonomySchema } from '../taxonomy/model'

/** Backups name their files by IDs. */
const id = z.string().regex(/^[\w-]{1,100}$/)
const tables = taxonomySchema.omit({ metadata: true }).partial()

/** Rows to put in place, and the keys of rows to remove, by table. */
export const layerSchema = z.object({
  id,
  rows: tables,
  removed: z.partialRecord(z.enum(tableNames), z.array(z.string())),
})
export type Layer = z.infer<typeof layerSchema>

/** What a version keeps of a project. */
const stateSchema = z.object({
  /** Its title is the project's name. */
  metadata: metadataSchema,
  /** The IDs of the taxonomy's layers, from the bottom up. */
  layers: z.array(id),
  /** The settings of the draft. */
  settings: draftSettingsSchema,
  entropyThreshold: z.number(),
  /** The attachment that holds the draft's evidence. */
  evidenceId: id.optional(),
  /** The language of the documents, where it is not the taxonomy's. */
  matchLanguage: z.string().optional(),
})

/** Times are milliseconds since 1970. */
export const projectSchema = stateSchema.extend({
  id,
  createdAt: z.number(),
  /** It grows with every change by the curator, even if the clock is set back. */
  updatedAt: z.number(),
  trashedAt: z.number().optional(),
  /** Tells a copy from its original, as in "backup of Monday". It is no part of the title, which exports carry. */
  copyNote: z.string().optional(),
  corpus: corpusSchema,
  /** The language in which labels are shown, where it is not the taxonomy's. */
  displayLanguage: z.string().optional(),
  /** The file that the project was opened from, which its attachment holds whole. */
  source: z
    .object({
      attachment: id.optional(),
      name: z.string(),
      format: z.string().optional(),
      /** Of the file as it was opened, and of each copy written back: what an export may replace. */
      digests: z.array(z.string()),
    })
    .optional(),
  /** What Evaluate scores against: a file, or the version with this ID. */
  gold: z.union([fileRefSchema, z.string()]).optional(),
  /** The concepts that the last redraft added or gave another parent. */
  redrafted: z.object({ added: z.array(z.string()), moved: z.array(z.string()) }).optional(),
})
export type Project = z.infer<typeof projectSchema>

export const versionSchema = stateSchema.extend({
  id,
  name: z.string(),
  note: z.string(),
  createdAt: z.number(),
  conceptCount: z.number(),
  acceptedCount: z.number(),
})
export type Version = z.infer<typeof versionSchema>

function changeOf(table: Change['table']): z.ZodObject {
  const rows = taxonomySchema.shape[table]
  const row = ('element' in rows ? rows : rows.unwrap()).element.optional()
  return z
    .object({ table: z.literal(table), before: row, after: row })
    .refine(({ before, after }) => before ?? after)
}
const [firstChange, ...otherChanges] = tableNames.map(changeOf)
const changeSchema = z.discriminatedUnion('table', [
  firstChange,
  ...otherChanges,
]) as unknown as z.ZodType<Change>

export const logEntrySchema = z.object({
  /** The same in every copy of the project. */
  id,
  at: z.number(),
  by: z.string(),
  how: z.enum(['single', 'bulk', 'import', 'draft', 'undo', 'redo', 'version']),
  summary: z.string(),
  /** The concept that it is chiefly about. */
  concept: z.string().optional(),
  edit: z.custom<Edit>((edit) => typeof (edit as Edit | null)?.type === 'string').optional(),
  /** Only a step that can be undone has them. */
  changes: z.array(changeSchema).optional(),
  /** The proposed links, as child and parent, that it left standing for the concepts that it touched. */
  keptProposals: z.array(z.tuple([z.string(), z.string()])).optional(),
  /** For an undo or redo, the entry that first made the step. */
  reverses: z.object({ id, summary: z.string() }).optional(),
  /** A first draft, import or restore changed the taxonomy here, so no earlier step can be undone. */
  endsUndo: z.boolean().optional(),
})
export type LogEntry = z.infer<typeof logEntrySchema>

/** Everything of one project, as a project file or a backup holds it. */
export const projectArchiveSchema = z.object({
  project: projectSchema,
  /** Oldest first, as is the log. */
  versions: z.array(versionSchema),
  log: z.array(logEntrySchema),
  /** Those of the project and of all its versions. */
  layers: z.array(layerSchema),
  /** Bytes that are stored once and never change, by ID: evidence, and the imported file. */
  attachments: z.record(id, z.instanceof(Uint8Array<ArrayBufferLike>)),
})
export type ProjectArchive = z.infer<typeof projectArchiveSchema>
