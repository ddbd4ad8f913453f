import { defaultEntropyThreshold } from '@core/drafting/defaults'
import type { FileRef } from '@core/io/file'
import type { ProjectArchive } from '@core/project/model'
import { changesBetween } from '@core/taxonomy/changes-between'
import { defaultMetadata } from '@core/taxonomy/defaults'
import { counted } from '@core/wording'
import { addArchive, readArchive } from '../storage/archive'
import { listProjects } from '../storage/project-store'
import { app } from './app.svelte'
import { runInForeground } from './foreground'
import { runJob } from './jobs'
import { notify } from './notices.svelte'
import { newSession, openProject, showSession } from './projects'
import type { Session } from './session.svelte'

export function isProjectFile({ name }: FileRef): boolean {
  return /\.espalier$/i.test(name)
}

/** Opens a project file or a taxonomy as a project of its own. The file itself is never written to. */
export async function openFile(file: FileRef): Promise<void> {
  const title = `Opening ${file.name}`
  if (isProjectFile(file)) {
    const archive = await runInForeground(title, 'readProject', { file })
    if (archive) await openArchive(archive, file.name)
    return
  }
  const imported = await runInForeground(title, 'importTaxonomy', { file })
  if (!imported) return
  const { metadata, concepts, links } = imported.taxonomy
  // Of the drafts, only the Heymann family's have entropies without confidences.
  const isCalibrated = !links.some(
    ({ entropy, confidence }) => entropy !== undefined && confidence === undefined,
  )
  const isUntitled = metadata.title === defaultMetadata.title
  const session = await newSession({
    ...metadata,
    title: isUntitled ? file.name.replace(/\..*/, '') : metadata.title,
  })
  const summary = `Imported ${counted(concepts.length, 'concept')} from ${file.name}`
  await session.commit(() => ({
    changes: changesBetween(session.taxonomy(), imported.taxonomy),
    project: { entropyThreshold: defaultEntropyThreshold[isCalibrated ? 'evidence' : 'heymann'] },
    log: { how: 'import', summary },
  }))
  showSession(session, 'curate')
  app.report = { title: summary, lines: imported.notes }
}

/** A file that differs from the stored project of the same ID opens beside it, and never replaces it. */
async function openArchive(archive: ProjectArchive, fileName: string): Promise<void> {
  const { id, updatedAt, metadata } = archive.project
  const stored = (await listProjects()).find((project) => project.id === id)
  if (stored?.updatedAt === updatedAt && !stored.trashedAt) return openProject(id)
  const title = stored ? `${metadata.title} (from ${fileName})` : metadata.title
  const project = { ...archive.project, metadata: { ...metadata, title }, trashedAt: undefined }
  await openProject(await addArchive({ ...archive, project }))
}

export async function chooseAndOpenFile(): Promise<void> {
  const [file] = await window.espalier.chooseFiles('project')
  if (file) await openFile(file)
}

/** The project's name, fit for a file. */
export function fileStem(session: Session): string {
  const name = session.project.metadata.title.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '')
  return name.slice(0, 80) || 'taxonomy'
}

export function chooseSaveTarget(session: Session, extension: string): Promise<FileRef | undefined> {
  return window.espalier.chooseSaveTarget(`${fileStem(session)}.${extension}`)
}

/** Saves what the page made itself, such as a picture or a table. */
export async function saveContent(target: FileRef | undefined, content: Uint8Array | string): Promise<void> {
  if (!target) return
  const outcome = await window.espalier.writeFile(target, content)
  if (outcome.status === 'failed') throw new Error(outcome.message)
  if (outcome.status === 'done') notify(`Saved ${target.name}.`)
}

export async function saveProjectFile(session: Session): Promise<void> {
  const target = await chooseSaveTarget(session, 'espalier')
  if (!target) return
  const archive = await readArchive(session.project.id)
  await runJob('writeProject', { target, archive })
  notify(`Saved ${target.name}.`)
}
