import type { Change } from '../taxonomy/change'
import { Hierarchy } from '../taxonomy/hierarchy'
import { layerOf, mergeLayers, pushAndMerge, rowCount, taxonomyOfLayers } from './layers'
import type { Layer, LogEntry, Project, Version } from './model'
import { keptProposals, UndoHistory } from './undo-history'

/** What it takes to open a project. */
export interface StoredProject {
  project: Project
  /** Those that the project names. */
  layers: Layer[]
  /** A small layer for each commit since. They lie on top. */
  recent: Layer[]
  /** Oldest first. */
  versions: Version[]
  /** The end of the log, from which undo and redo are rebuilt. */
  log: LogEntry[]
}

/** One change to a project: all of it is stored, or none. */
export interface Commit {
  changes?: Change[]
  project?: Partial<Omit<Project, 'id' | 'layers' | 'updatedAt'>>
  /** With `single`, `bulk`, `undo` or `redo`, the changes are logged too, and are one undo step. */
  log?: Pick<LogEntry, 'how' | 'summary' | 'concept' | 'edit' | 'reverses'>
  /** Saves the state from before this commit as a version. */
  version?: Pick<Version, 'name' | 'note'>
  removedVersion?: string
  /** Each is kept for as long as the project or a version names it. */
  attachments?: Record<string, Uint8Array>
  /** Made by the drafter alone, so it is not a change by the curator. */
  background?: boolean
  /** It changes only proposals, as a redraft does, so the steps before it can still be undone. */
  keepsUndo?: boolean
}

/** What one transaction writes. */
export interface ProjectWrite {
  project?: Project
  /** New layers, which take the place of all recent ones. */
  layers?: Layer[]
  recent?: Layer
  versions?: Version[]
  removedVersion?: string
  attachments?: Record<string, Uint8Array>
  /** Appended. */
  log?: LogEntry[]
}

/** Past either figure, the recent layers are merged into one. */
const mostRecent = { layers: 300, rows: 2000 }
const undoable: LogEntry['how'][] = ['single', 'bulk', 'undo', 'redo']

/** A project in memory. It says what each commit must write, and follows once that is stored. */
export class OpenProject {
  project: Project
  versions: Version[]
  readonly hierarchy: Hierarchy
  readonly history = new UndoHistory()
  private stack: Layer[]
  private recent: Layer[]

  constructor({ project, layers, recent, versions, log }: StoredProject) {
    this.project = project
    this.versions = versions
    this.stack = layers
    this.recent = recent
    this.hierarchy = new Hierarchy(taxonomyOfLayers([...layers, ...recent], project.metadata))
    for (const entry of log) this.history.follow(entry)
  }

  /** Changes nothing until `apply` is called, which must be before the next commit is prepared. */
  prepare(commit: Commit, by: string, now: number): { write: ProjectWrite; apply(): void } {
    const { changes = [], removedVersion, attachments, background } = commit
    const at = Math.max(now, this.project.updatedAt + 1)
    let { stack, recent } = this
    let versions = this.versions.filter(({ id }) => id !== removedVersion)
    const write: ProjectWrite = { removedVersion, attachments }

    if (commit.version) {
      if (recent.length > 0) [stack, recent] = [[...stack, mergeLayers(recent)], []]
      write.versions = [this.versionOf(commit.version, stack, at)]
      versions = [...versions, ...write.versions]
    }
    const saved = stack
    if (changes.length > 0) recent = [...recent, (write.recent = layerOf(changes))]
    const isLarge = rowCount(recent) > mostRecent.rows
    if (isLarge || recent.length > mostRecent.layers) {
      const held = new Set(versions.flatMap(({ layers }) => layers))
      const top = recent.length === 1 ? recent[0] : mergeLayers(recent)
      // A single decision never waits for large layers to be merged.
      const mayMerge = isLarge && (background || commit.log?.how !== 'single')
      stack = mayMerge ? pushAndMerge(stack, top, ({ id }) => held.has(id)) : [...stack, top]
      recent = []
      write.recent = undefined
    }
    if (stack !== this.stack) {
      write.layers = [...new Set([...saved, ...stack])].filter((layer) => !this.stack.includes(layer))
    }
    if (!background || write.layers) {
      const updatedAt = background ? this.project.updatedAt : at
      write.project = { ...this.project, ...commit.project, layers: idsOf(stack), updatedAt }
    }
    if (commit.log) write.log = [{ id: crypto.randomUUID(), at, by, ...commit.log, ...this.stepOf(commit) }]

    const apply = (): void => {
      this.stack = stack
      this.recent = recent
      this.project = write.project ?? this.project
      if (commit.version || removedVersion) this.versions = versions
      this.hierarchy.metadata = this.project.metadata
      this.hierarchy.apply(changes)
      for (const entry of write.log ?? []) this.history.follow(entry)
    }
    return { write, apply }
  }

  /** The rows of a draft, an import or a restore would swamp the log, and versions hold them anyway. */
  private stepOf({ log, changes = [], keepsUndo }: Commit): Partial<LogEntry> {
    if (!undoable.includes(log!.how)) return changes.length > 0 && !keepsUndo ? { endsUndo: true } : {}
    if (changes.length === 0 && !log!.reverses) return {}
    const kept = keptProposals(this.hierarchy, changes)
    return kept.length > 0 ? { changes, keptProposals: kept } : { changes }
  }

  private versionOf(texts: Pick<Version, 'name' | 'note'>, stack: Layer[], createdAt: number): Version {
    const { metadata, settings, entropyThreshold, evidenceId, matchLanguage } = this.project
    let acceptedCount = 0
    for (const { status } of this.hierarchy.links()) if (status === 'accepted') acceptedCount++
    return {
      ...texts,
      id: crypto.randomUUID(),
      createdAt,
      metadata,
      layers: idsOf(stack),
      settings,
      entropyThreshold,
      evidenceId,
      matchLanguage,
      conceptCount: this.hierarchy.concepts.size,
      acceptedCount,
    }
  }
}

function idsOf(layers: Layer[]): string[] {
  return layers.map(({ id }) => id)
}
