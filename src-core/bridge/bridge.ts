import type { FileRef } from '../io/file'
import type { JobInput, JobName, JobResult } from '../jobs'
import type { Progress } from '../runtime/context'

/** Errors lose their class between processes, so failure travels as data. */
export type Outcome<Value> =
  { status: 'done'; value: Value } | { status: 'failed'; message: string } | { status: 'cancelled' }

export type FilePurpose = 'documents' | 'folder' | 'terms' | 'taxonomy' | 'project'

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

export interface Backup {
  file: FileRef
  projectId: string
  savedAt: number
}

/** All that the page can ask of the main process, as `window.espalier`. */
export interface Bridge {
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

  /** Where to write a project's next backup. Older ones roll off. */
  backupTarget(projectId: string): Promise<FileRef>
  /** Newest first. */
  listBackups(): Promise<Backup[]>
  /** Deletes the project's backups, and empties the cache, which may quote its documents. */
  deleteCopies(projectId: string): Promise<void>
  /** The window stays open until the listener is done, for a few seconds at most. */
  onClosing(listener: () => Promise<void>): void
  /** To be called before the database is opened. It keeps an interrupted write from corrupting it. */
  startDatabaseLog(): Promise<void>
  /** Moves a database that will not open out of the way. The page must then be loaded again. */
  setDatabaseAside(): Promise<void>

  setMenu(commands: MenuCommand[]): Promise<void>
  onMenuCommand(listener: (id: string) => void): void
  /** The account's name, for the log. */
  userName(): Promise<string>
}
