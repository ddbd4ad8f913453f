import * as z from 'zod'
import type { AdviserBridge } from '@core/drafting/advice/window-bridge'
import type { Backup, Outcome } from '@core/bridge/bridge'
import type { FileRef } from '@core/io/file'
import { manifestSchema, partNameSchema } from '../files/backups'

const shortText = z.string().max(300)
/** It names a folder, so it must not be able to leave its parent. */
const projectId = z.string().regex(/^[\w-]{1,100}$/)

const chatServer = z.object({ address: z.string().max(2000), key: z.string().max(8000).optional() })

const menuCommand = z.object({
  id: shortText,
  label: shortText,
  menu: z.enum(['File', 'Edit', 'Review', 'View', 'Help']),
  group: shortText,
  shortcut: shortText.optional(),
  enabled: z.boolean(),
})

/** The arguments of everything that the preload script may ask of the main process. */
export const requestSchemas = {
  startJob: z.tuple([shortText, shortText]),
  finishJob: z.tuple([shortText]),
  cancelJob: z.tuple([shortText]),
  chooseFiles: z.tuple([
    z.enum(['documents', 'folder', 'terms', 'taxonomy', 'project', 'encoder', 'returns']),
  ]),
  droppedFiles: z.tuple([z.array(z.string())]),
  chooseSaveTarget: z.tuple([z.string()]),
  awaitFiles: z.tuple([]),
  missingBackupParts: z.tuple([projectId, z.array(partNameSchema)]),
  writeBackupPart: z.tuple([projectId, partNameSchema, z.instanceof(Uint8Array<ArrayBufferLike>)]),
  finishBackup: z.tuple([projectId, manifestSchema]),
  backupFiles: z.tuple([projectId, z.number()]),
  keepBackup: z.tuple([projectId, z.number()]),
  listBackups: z.tuple([]),
  deleteCopies: z.tuple([projectId]),
  startDatabaseLog: z.tuple([]),
  setDatabaseAside: z.tuple([]),
  holdClosing: z.tuple([]),
  close: z.tuple([]),
  setMenu: z.tuple([z.array(menuCommand).max(500)]),
  userName: z.tuple([]),
  adviserSettings: z.tuple([]),
  setAdviser: z.tuple([chatServer.extend({ model: shortText }).or(z.undefined())]),
  adviserModels: z.tuple([chatServer]),
  askAdviser: z.tuple([z.string()]),
  adviserStatus: z.tuple([]),
  cancelAdviser: z.tuple([]),
}

export type RequestName = keyof typeof requestSchemas
export type RequestArguments<Name extends RequestName> = z.infer<(typeof requestSchemas)[Name]>

/** Why a run ended without an answer from its process. */
export type Interruption = Exclude<Outcome<never>, { status: 'done' }>

type AdviserAnswers = { [Name in keyof AdviserBridge]: Awaited<ReturnType<AdviserBridge[Name]>> }

interface Answers extends AdviserAnswers {
  /** Comes when the run is over. */
  startJob: Interruption | undefined
  chooseFiles: FileRef[]
  droppedFiles: FileRef[]
  chooseSaveTarget: FileRef | undefined
  missingBackupParts: string[]
  backupFiles: FileRef[]
  listBackups: Backup[]
  userName: string
}
export type Answer<Name extends RequestName> = Name extends keyof Answers ? Answers[Name] : void

/** What the main process tells the preload script unasked. */
export interface Notices {
  /** The ID of a run. Its port comes with it. */
  jobPort: string
  openFile: FileRef
  menuCommand: string
  closing: null
}
