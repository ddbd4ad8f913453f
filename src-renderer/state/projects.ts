import { InputError } from '@core/input-error'
import type { Project } from '@core/project/model'
import { newProject } from '@core/project/new-project'
import type { Metadata } from '@core/taxonomy/model'
import { finishBackups } from '../recovery/backup-keeper'
import { damage } from '../recovery/damage.svelte'
import { addArchive, readArchive } from '../storage/archive'
import { claimStore, eraseProject, readProject } from '../storage/project-store'
import { app, type ScreenName } from './app.svelte'
import { curatorName } from './preferences.svelte'
import { Session } from './session.svelte'

/** A project that is stored only with its first commit, so that an abandoned one leaves nothing behind. */
export async function newSession(metadata: Partial<Metadata> = {}): Promise<Session> {
  const stored = newProject(metadata, Date.now())
  const { id } = stored.project
  return new Session(stored, claimStore(id, reportDamage), curatorName)
}

export function showSession(session: Session | undefined, screen: ScreenName): void {
  if (session !== app.session) app.selection = app.report = undefined
  app.dialog = undefined
  app.session = session
  app.screen = screen
}

export async function openProject(id: string): Promise<void> {
  await app.session?.settled()
  const store = claimStore(id, reportDamage)
  let session: Session
  try {
    session = new Session(await readProject(id), store, curatorName)
  } catch (error) {
    if (error instanceof InputError || !(await damage.report(id))) throw error
    return
  }
  const { isArranged, concepts, suggestions } = session.hierarchy
  showSession(session, isArranged ? 'curate' : concepts.size + suggestions.size > 0 ? 'terms' : 'documents')
}

function reportDamage(id: string): void {
  // If the whole database has closed, as on a full disk, its own dialog says so.
  damage.report(id).catch(() => {})
}

export function closeProject(): void {
  showSession(undefined, 'start')
}

export async function duplicateProject({ id }: Project): Promise<void> {
  const archive = await readArchive(id)
  const now = Date.now()
  const copy = { copyNote: 'copy', createdAt: now, updatedAt: now }
  await addArchive({ ...archive, project: { ...archive.project, ...copy } })
}

export async function deleteProjectForever({ id }: Project): Promise<void> {
  // A backup that is still to come would make its folder again.
  await finishBackups()
  await window.espalier.deleteCopies(id)
  await eraseProject(id)
}
