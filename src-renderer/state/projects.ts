import { defaultDraftSettings, defaultEntropyThreshold } from '@core/drafting/defaults'
import type { Project } from '@core/project/model'
import { emptyTaxonomy } from '@core/taxonomy/defaults'
import type { Metadata } from '@core/taxonomy/model'
import { addArchive, readArchive } from '../storage/archive'
import { eraseProject, readProject, writeProject, type StoredProject } from '../storage/project-store'
import { app, type ScreenName } from './app.svelte'
import { Session } from './session.svelte'

/** A project that is stored only with its first commit, so that an abandoned one leaves nothing behind. */
export function newSession(metadata: Partial<Metadata> = {}): Promise<Session> {
  const now = Date.now()
  const taxonomy = emptyTaxonomy(metadata)
  const project: Project = {
    id: crypto.randomUUID(),
    metadata: taxonomy.metadata,
    createdAt: now,
    updatedAt: now,
    corpus: { files: [] },
    settings: defaultDraftSettings,
    entropyThreshold: defaultEntropyThreshold[defaultDraftSettings.method],
  }
  return sessionOf({ project, terms: [], taxonomy, versions: [] })
}

async function sessionOf(stored: StoredProject): Promise<Session> {
  return new Session(stored, await window.espalier.userName())
}

export function showSession(session: Session | undefined, screen: ScreenName): void {
  if (session !== app.session) app.selection = app.report = undefined
  app.dialog = undefined
  app.session = session
  app.screen = screen
}

export async function openProject(id: string): Promise<void> {
  const session = await sessionOf(await readProject(id))
  showSession(
    session,
    session.hierarchy.isArranged ? 'curate' : session.hierarchy.concepts.size > 0 ? 'terms' : 'documents',
  )
}

export function closeProject(): void {
  showSession(undefined, 'start')
}

/** Changes a project that is not open. */
export function changeProject(project: Project, changed: Partial<Project>): Promise<void> {
  return writeProject(project.id, { project: { ...project, ...changed } })
}

export async function duplicateProject({ id, metadata }: Project): Promise<void> {
  const archive = await readArchive(id)
  const now = Date.now()
  const copy = {
    metadata: { ...metadata, title: `${metadata.title} (copy)` },
    createdAt: now,
    updatedAt: now,
  }
  await addArchive({ ...archive, project: { ...archive.project, ...copy } })
}

export async function deleteProjectForever({ id }: Project): Promise<void> {
  await window.espalier.deleteCopies(id)
  await eraseProject(id)
}
