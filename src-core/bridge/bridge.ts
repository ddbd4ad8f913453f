import type { FileRef } from '../io/file'
import type { JobInput, JobName, JobResult } from '../jobs'
import type { Progress } from '../runtime/context'
import type { AdviserBridge } from '../drafting/advice/window-bridge'

/** Errors lose their class between processes, so failure travels as data. */
export type Outcome<Value> =
  { status: 'done'; value: Value } | { status: 'failed'; message: string } | { status: 'cancelled' }

export type FilePurpose = 'documents' | 'folder' | 'terms' | 'taxonomy' | 'project' | 'encoder' | 'returns'

export type MenuName = 'File' | 'Edit' | 'Review' | 'View' | 'Help'

export interface MenuCommand {
  id: string
  label: string
  menu: MenuName
  /** A separator stands between groups. */
  group: string
  /** In Electron's notation. It is only shown: the page handles every key itself. */
  shortcut?: string
  enabled: boolean
}

export interface BackupManifest {
  title: string
  /** The project's own. */
  updatedAt: number
  /** The summary of the last entry in its log. */
  lastStep?: string
  /** The names of its parts. */
  parts: string[]
}

/** A backup of format 1 has no manifest, nor has one that is damaged. */
export interface Backup extends Partial<Omit<BackupManifest, 'parts'>> {
  projectId: string
  savedAt: number
  /** It does not roll off. */
  kept: boolean
}

/** All that the page can ask of the main process, as `window.espalier`. */
export interface Bridge extends AdviserBridge {
  runJob<Name extends JobName>(
    runId: string,
    name: Name,
    input: JobInput<Name>,
  ): Promise<Outcome<JobResult<Name>>>
  cancelJob(runId: string): Promise<void>
  onJobProgress(listener: (runId: string, progress: Progress) => void): void

  /** Empty when the user cancels. A folder gives the files in it. Tokens for reading outlive a restart. */
  chooseFiles(purpose: FilePurpose): Promise<FileRef[]>
  /** Takes the `File` objects of a drop. */
  droppedFiles(files: object[]): Promise<FileRef[]>
  chooseSaveTarget(suggestedName: string): Promise<FileRef | undefined>
  writeFile(target: FileRef, content: Uint8Array | string): Promise<Outcome<void>>
  /** Files from `espalier open`, the file manager or a second launch, the first launch's included. */
  onOpenFile(listener: (file: FileRef) => void): void

  missingBackupParts(projectId: string, names: string[]): Promise<string[]>
  writeBackupPart(projectId: string, name: string, bytes: Uint8Array): Promise<void>
  /** Makes a backup of parts that are written. Older ones roll off. */
  finishBackup(projectId: string, manifest: BackupManifest): Promise<void>
  /** Newest first. */
  listBackups(): Promise<Backup[]>
  /** For the `readBackup` job. */
  backupFiles(projectId: string, savedAt: number): Promise<FileRef[]>
  keepBackup(projectId: string, savedAt: number): Promise<void>
  /** Deletes the project's backups, and empties the cache, which may quote its documents. */
  deleteCopies(projectId: string): Promise<void>
  /** The window stays open until the listener is done. */
  onClosing(listener: () => Promise<void>): void
  /** To be called before the database is opened. It keeps an interrupted write from corrupting it. */
  startDatabaseLog(): Promise<void>
  /** Moves a database that will not open out of the way. The page must then be loaded again. */
  setDatabaseAside(): Promise<void>

  setMenu(commands: MenuCommand[]): Promise<void>
  onMenuCommand(listener: (id: string) => void): void
  /** The account's name, which signs the log until the curator chooses another. */
  userName(): Promise<string>
}
