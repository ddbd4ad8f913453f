import { InputError } from '@core/input-error'
import { taxonomyOfLayers } from '@core/project/layers'
import type { LogEntry, Project, Version } from '@core/project/model'
import { OpenProject, type Commit as PlainCommit, type StoredProject } from '@core/project/open-project'
import type { ProjectStore } from '@core/project/store'
import type { UndoHistory } from '@core/project/undo-history'
import type { Change } from '@core/taxonomy/change'
import type { Hierarchy } from '@core/taxonomy/hierarchy'
import type { Taxonomy } from '@core/taxonomy/model'

export interface Commit extends PlainCommit {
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
  /** Counts the changes to the taxonomy's rows, and to the language in which they show. */
  revision = $state(0)
  /** What made the present revision of the one before. */
  lastChanges: Change[] = []
  /** Whether a change by the curator is taking noticeably long to reach the disk. */
  saving = $state(false)

  private readonly open: OpenProject
  private readonly listeners: ((commit: Commit) => void)[] = []
  private lastCommit: Promise<unknown> = Promise.resolve()

  /** `curator` gives the name for the log. */
  constructor(
    stored: StoredProject,
    private readonly store: ProjectStore,
    private readonly curator: () => string,
  ) {
    this.open = new OpenProject(stored)
    this.open.hierarchy.displayLanguage = stored.project.displayLanguage
    this.project = $state.raw(stored.project)
    this.versions = $state.raw(stored.versions)
  }

  /** Reading it subscribes to every change. It is always the same object, so never `$derived` it by itself. */
  get hierarchy(): Hierarchy {
    void this.revision
    return this.open.hierarchy
  }

  /** As `hierarchy`. It follows the log, whose every entry also replaces `project`. */
  get history(): UndoHistory {
    void this.project
    return this.open.history
  }

  taxonomy(): Taxonomy {
    return this.hierarchy.toTaxonomy()
  }

  async versionTaxonomy({ layers, metadata }: Version): Promise<Taxonomy> {
    return taxonomyOfLayers(await this.store.layers(layers), metadata)
  }

  attachment(id: string): Promise<Uint8Array | undefined> {
    return this.store.attachment(id)
  }

  /** Oldest first. */
  log(): Promise<LogEntry[]> {
    return this.store.log()
  }

  onCommit(listener: (commit: Commit) => void): void {
    this.listeners.push(listener)
  }

  /** Commits run in order, and `plan` sees all the earlier ones. If it or the write fails, nothing changes. */
  commit(plan: () => Commit | undefined): Promise<void> {
    const done = this.lastCommit.then(() => this.save(plan()))
    this.lastCommit = done.catch(() => {})
    return done
  }

  /** Resolves when no commit is under way or waiting. */
  async settled(): Promise<void> {
    for (let awaited; awaited !== this.lastCommit;) await (awaited = this.lastCommit)
  }

  /** Changes the project's own fields. */
  update(project: Commit['project']): Promise<void> {
    return this.commit(() => ({ project }))
  }

  private async save(commit: Commit | undefined): Promise<void> {
    if (!commit) return
    if (this.store.isClosed()) {
      if (commit.background) return
      throw new InputError('That was not done, since the project has been closed meanwhile.')
    }
    const { write, apply } = this.open.prepare(commit, this.curator(), Date.now())
    const slowWrite = setTimeout(() => (this.saving = !commit.background), noticeableWait)
    try {
      await this.store.write(write)
    } finally {
      clearTimeout(slowWrite)
      this.saving = false
    }
    apply()
    this.project = this.open.project
    this.versions = this.open.versions
    const { hierarchy } = this.open
    if (commit.changes?.length || hierarchy.displayLanguage !== this.project.displayLanguage) {
      hierarchy.displayLanguage = this.project.displayLanguage
      this.lastChanges = commit.changes ?? []
      this.revision++
    }
    commit.onStored?.()
    for (const listener of this.listeners) listener(commit)
  }
}
