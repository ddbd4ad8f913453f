import type { Layer, LogEntry } from './model'
import type { ProjectWrite } from './open-project'

/** Where one open project is kept. */
export interface ProjectStore {
  /** The project has since been opened again, changed from the list of projects, or deleted. */
  isClosed(): boolean
  /** All of it is on disk when this resolves, or none of it is. */
  write(write: ProjectWrite): Promise<void>
  layers(ids: string[]): Promise<Layer[]>
  attachment(id: string): Promise<Uint8Array | undefined>
  /** Oldest first. */
  log(): Promise<LogEntry[]>
}
