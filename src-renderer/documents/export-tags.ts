import { matchLanguageOf } from '@core/project/languages'
import { app } from '../state/app.svelte'
import { runInForeground } from '../state/foreground'
import { notify } from '../state/notices.svelte'
import type { Session } from '../state/session.svelte'

/** Saves the document-by-concept table. */
export async function exportTags(session: Session, extension: 'xlsx' | 'csv'): Promise<void> {
  const { project } = session
  const target = await window.espalier.chooseSaveTarget(`${project.metadata.title} - documents.${extension}`)
  if (!target) return
  const { metadata, concepts, links } = session.taxonomy()
  const written = await runInForeground(`Writing ${target.name}`, 'exportTags', {
    taxonomy: { metadata, concepts, links, retired: [] },
    corpus: project.corpus,
    match: project.settings.match,
    language: matchLanguageOf(project),
    displayLanguage: project.displayLanguage,
    target,
  })
  if (!written) return
  if (written.notes.length > 0) app.report = { title: `Saved ${target.name}`, lines: written.notes }
  notify(`Saved ${target.name}.`)
}
