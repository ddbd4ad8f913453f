import type { LogEntry, Project, Version } from '@core/project/model'
import { invert, type Change } from '@core/taxonomy/change'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import type { Taxonomy } from '@core/taxonomy/model'
import { UndoHistory } from '@core/taxonomy/undo-history'
import { writeProject, type ProjectWrite, type StoredProject } from '../storage/project-store'
import { mostRowsAtOnce } from '../storage/taxonomy-rows'

export interface Commit extends Omit<ProjectWrite, 'project' | 'log' | 'checkpoint' | 'terms'> {
  project?: Partial<Project>
  log?: Omit<LogEntry, 'at' | 'by'>
  /** Made by the drafter alone, so it is not a change by the curator. */
  background?: boolean
  /** Runs once the commit is stored, just before it shows. */
  onStored?: () => void
}

/** In milliseconds. Showing a shorter wait would only flicker, and cost a frame. */
const noticeableWait = 150

/** The open project. Every change goes through `commit`, and so is on disk before it shows. */
export class Session {
  project: Project
  /** Oldest first. */
  versions: Version[]
  /** Counts the changes to the taxonomy's rows. */
  revision = $state(0)
  /** What made the present revision of the one before. */
  lastChanges: Change[] = []
  /** Whether a change by the curator is taking noticeably long to reach the disk. */
  saving = $state(false)
  readonly history = new UndoHistory()

  private readonly rows: Hierarchy
  private readonly listeners: ((commit: Commit) => void)[] = []
  private lastCommit: Promise<unknown> = Promise.resolve()

  constructor(
    stored: StoredProject,
    private readonly curator: string,
  ) {
    this.project = $state.raw(stored.project)
    this.versions = $state.raw(stored.versions)
    this.rows = new Hierarchy(stored.taxonomy)
  }

  /** Reading it subscribes to every change. It is always the same object, so never `$derived` it by itself. */
  get hierarchy(): Hierarchy {
    void this.revision
    return this.rows
  }

  taxonomy(): Taxonomy {
    return this.hierarchy.toTaxonomy()
  }

  onCommit(listener: (commit: Commit) => void): void {
    this.listeners.push(listener)
  }

  /** Commits run in order, and `plan` sees all the earlier ones. If it or the write fails, nothing changes. */
  commit(plan: () => Commit | undefined): Promise<void> {
    const done = this.lastCommit.then(() => this.store(plan()))
    this.lastCommit = done.catch(() => {})
    return done
  }

  /** Resolves when no commit is under way or waiting. */
  async settled(): Promise<void> {
    for (let awaited; awaited !== this.lastCommit;) await (awaited = this.lastCommit)
  }

  /** Changes the project's own fields. */
  update(project: Partial<Project>): Promise<void> {
    return this.commit(() => ({ project }))
  }

  /** Records that others may now refer to every concept. */
  markPublished(): Promise<void> {
    return this.commit(() => ({
      changes: [...this.rows.concepts.values()]
        .filter(({ published }) => !published)
        .map((before): Change => ({ table: 'concepts', before, after: { ...before, published: true } })),
    }))
  }

  private rowWrites(changes: Change[] = []): Pick<ProjectWrite, 'changes' | 'checkpoint'> {
    if (changes.length <= mostRowsAtOnce) return { changes }
    this.rows.apply(changes)
    const checkpoint = this.rows.toTaxonomy()
    this.rows.apply(invert(changes))
    return { changes: undefined, checkpoint }
  }

  private async store(commit: Commit | undefined): Promise<void> {
    if (!commit) return
    const { log, background, versions = [], removedVersion, changes } = commit
    const now = Date.now()
    const project = background ? undefined : { ...this.project, ...commit.project, updatedAt: now }
    const slowWrite = setTimeout(() => (this.saving = !background), noticeableWait)
    try {
      await writeProject(this.project.id, {
        ...commit,
        ...this.rowWrites(changes),
        project,
        log: log && [{ ...log, at: now, by: this.curator }],
      })
    } finally {
      clearTimeout(slowWrite)
      this.saving = false
    }
    if (project) this.project = project
    if (versions.length > 0 || removedVersion) {
      const added = versions.map(({ taxonomy, ...version }) => version)
      this.versions = [...this.versions.filter(({ id }) => id !== removedVersion), ...added]
    }
    this.rows.metadata = this.project.metadata
    if (changes?.length) {
      this.rows.apply(changes)
      this.lastChanges = changes
      this.revision++
    }
    commit.onStored?.()
    for (const listener of this.listeners) listener(commit)
  }
}
