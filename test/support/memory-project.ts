import { partsInUse, taxonomyOf } from '@core/project/archive'
import { editCommit, restoreCommit, saveVersionCommit, travelCommit, asRedraft } from '@core/project/commits'
import { taxonomyOfLayers } from '@core/project/layers'
import { projectArchiveSchema, type Layer, type ProjectArchive, type Version } from '@core/project/model'
import { newProject } from '@core/project/new-project'
import { OpenProject, type Commit, type ProjectWrite, type StoredProject } from '@core/project/open-project'
import type { ProjectStore } from '@core/project/store'
import type { Direction } from '@core/project/undo-history'
import type { Change } from '@core/taxonomy/change'
import { changesBetween } from '@core/taxonomy/changes-between'
import type { Edit } from '@core/taxonomy/edit'
import type { Taxonomy } from '@core/taxonomy/model'

/** Stands in for the database. Like that, it keeps copies, and drops what nothing refers to. */
export class MemoryStore implements ProjectStore {
  readonly stored: ProjectArchive
  recent: Layer[] = []
  closed = false

  constructor({ project } = newProject({}, 0)) {
    this.stored = { project, versions: [], log: [], layers: [], attachments: {} }
  }

  put(write: ProjectWrite) {
    const {
      project,
      layers,
      recent,
      versions = [],
      removedVersion,
      attachments,
      log = [],
    } = structuredClone(write)
    const { stored } = this
    stored.project = project ?? stored.project
    stored.versions = [...stored.versions.filter(({ id }) => id !== removedVersion), ...versions]
    stored.log.push(...log)
    if (layers) this.recent = []
    if (recent) this.recent.push(recent)
    const used = partsInUse(stored.project, stored.versions)
    stored.layers = [...stored.layers, ...(layers ?? [])].filter(({ id }) => used.layers.has(id))
    stored.attachments = Object.fromEntries(
      Object.entries({ ...stored.attachments, ...attachments }).filter(([id]) => used.attachments.has(id)),
    )
  }

  read(): StoredProject {
    const { project, versions, log } = this.stored
    return structuredClone({
      project,
      versions,
      log,
      layers: this.layersOf(project.layers),
      recent: this.recent,
    })
  }

  /** As a project file holds it. */
  archive(): ProjectArchive {
    const { project, layers } = this.stored
    return projectArchiveSchema.parse({
      ...this.stored,
      project: { ...project, layers: [...project.layers, ...this.recent.map(({ id }) => id)] },
      layers: [...layers, ...this.recent],
    })
  }

  layersOf = (ids: string[]) => ids.map((id) => this.stored.layers.find((layer) => layer.id === id)!)
  isClosed = () => this.closed
  write = async (write: ProjectWrite) => this.put(write)
  layers = async (ids: string[]) => this.layersOf(ids)
  attachment = async (id: string) => this.stored.attachments[id]
  log = async () => this.stored.log
}

/** A project that runs the product's own commits at once. `hierarchy` is a new object after each restart. */
export class MemoryProject {
  readonly store = new MemoryStore()
  open = new OpenProject(this.store.read())
  curator = 'ada'

  constructor(taxonomy?: Taxonomy) {
    if (!taxonomy) return
    const changes = changesBetween(this.hierarchy.toTaxonomy(), taxonomy)
    this.commit({
      changes,
      project: { metadata: taxonomy.metadata },
      log: { how: 'import', summary: 'Imported' },
    })
  }

  get hierarchy() {
    return this.open.hierarchy
  }

  /** Answers whether there was anything to commit. */
  commit(commit: Commit | undefined) {
    if (!commit) return false
    const { write, apply } = this.open.prepare(commit, this.curator, Date.now())
    this.store.put(write)
    apply()
    return true
  }

  /** Throws an `InputError` if the edit is refused. */
  edit(edit: Edit) {
    return this.commit(editCommit(this.open, edit))
  }

  travel(direction: Direction) {
    return this.commit(travelCommit(this.open, direction))
  }

  /** Takes the result of `rankingChanges`. */
  rerank(changes: Change[]) {
    this.commit({ changes, background: true })
  }

  redraft(taxonomy: Taxonomy, project?: Commit['project']) {
    const changes = changesBetween(this.hierarchy.toTaxonomy(), taxonomy)
    this.commit({
      ...asRedraft(this.open),
      changes,
      project,
      log: { how: 'draft', summary: 'Redrafted' },
    })
  }

  saveVersion(name = 'Version') {
    this.commit(saveVersionCommit(name, ''))
    return this.open.versions.at(-1)!
  }

  versionTaxonomy(version: Version) {
    return taxonomyOfLayers(this.store.layersOf(version.layers), version.metadata)
  }

  restore(version: Version) {
    this.commit(restoreCommit(this.open, version, this.versionTaxonomy(version)))
  }

  restart() {
    this.open = new OpenProject(this.store.read())
  }
}

/** An archive with each of its taxonomies whole. */
export function unpacked(archive: ProjectArchive) {
  return {
    ...archive,
    taxonomy: taxonomyOf(archive),
    versions: archive.versions.map((version) => ({ ...version, taxonomy: taxonomyOf(archive, version) })),
  }
}
export type Unpacked = ReturnType<typeof unpacked>
