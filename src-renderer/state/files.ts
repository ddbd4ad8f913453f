import { defaultEntropyThreshold } from '@core/drafting/defaults'
import type { FileRef } from '@core/io/file'
import type { ProjectArchive } from '@core/project/model'
import { changesBetween } from '@core/taxonomy/changes-between'
import { defaultMetadata } from '@core/taxonomy/defaults'
import { withoutExtension } from '@core/io/file-name'
import { counted } from '@core/wording'
import { addArchive, readArchive } from '../storage/archive'
import { listProjects } from '../storage/project-store'
import { app } from './app.svelte'
import { runInForeground } from './foreground'
import { runJob } from './jobs'
import { notify } from './notices.svelte'
import { newSession, openProject, showSession } from './projects'
import type { Session } from './session.svelte'
import type { TableChoice } from '@core/formats/table/choice'
import { chooseReading } from '../tables/choose-reading'
import CuratorDialog from '../versions/CuratorDialog.svelte'
import { curatorName, preferences } from './preferences.svelte'

export function isProjectFile({ name }: FileRef): boolean {
  return /\.espalier$/i.test(name)
}

/** Opens a project file or a taxonomy as a project of its own. The file itself is never written to. */
export async function openFile(file: FileRef): Promise<void> {
  if (isProjectFile(file)) {
    const archive = await runInForeground(`Opening ${file.name}`, 'readProject', { file })
    if (archive) await openArchive(archive, file.name)
    return
  }
  const table = await chooseReading({ file, as: 'taxonomy' })
  if (!table) return
  const session = await newSession()
  const report = await importInto(session, file, table)
  if (!report) return
  showSession(session, 'curate')
  app.report = report
}

/**
 * Fills an empty project from a taxonomy, and keeps the file for writing back. Answers the report of it, or nothing if
 * it failed or was cancelled.
 */
export async function importInto(
  session: Session,
  file: FileRef,
  table?: TableChoice,
): Promise<{ title: string; lines: string[] } | undefined> {
  const imported = await runInForeground(`Opening ${file.name}`, 'importTaxonomy', {
    file,
    table,
    keepSource: true,
  })
  if (!imported) return undefined
  const { metadata, concepts, links } = imported.taxonomy
  const { name, format, content, digest } = imported.source!
  // Of the drafts, only the Heymann family's have entropies without confidences.
  const isCalibrated = !links.some(
    ({ entropy, confidence }) => entropy !== undefined && confidence === undefined,
  )
  const title = [metadata, session.project.metadata].find(
    (each) => each.title !== defaultMetadata.title,
  )?.title
  const attachment = content && crypto.randomUUID()
  const summary = `Imported ${counted(concepts.length, 'concept')} from ${file.name}`
  await session.commit(() => ({
    changes: changesBetween(session.taxonomy(), imported.taxonomy),
    attachments: attachment && { [attachment]: content },
    project: {
      metadata: { ...metadata, title: title ?? withoutExtension(name) },
      source: { name, format, attachment, digests: [digest] },
      entropyThreshold: defaultEntropyThreshold[isCalibrated ? 'evidence' : 'heymann'],
    },
    log: { how: 'import', summary },
  }))
  return { title: summary, lines: imported.notes }
}

/** A file that differs from the stored project of the same ID opens beside it, and never replaces it. */
async function openArchive(archive: ProjectArchive, fileName: string): Promise<void> {
  const { id, updatedAt } = archive.project
  const stored = (await listProjects()).find((project) => project.id === id)
  if (stored?.updatedAt === updatedAt && !stored.trashedAt) return openProject(id)
  const project = { ...archive.project, copyNote: stored && `from ${fileName}`, trashedAt: undefined }
  await openProject(await addArchive({ ...archive, project }))
  // A file may come from a colleague, who will read the name beside each decision.
  if (preferences.curator) return
  notify(`Your decisions are signed “${curatorName()}”.`, {
    label: 'Choose a name…',
    run: () => (app.dialog = CuratorDialog),
  })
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
