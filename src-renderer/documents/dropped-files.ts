import type { FileRef } from '@core/io/file'
import { app } from '../state/app.svelte'
import { openFile } from '../state/files'
import { showSession } from '../state/projects'
import type { Session } from '../state/session.svelte'
import { termSourcesOf } from '../terms/term-sources.svelte'
import { corpusReadingOf, type RefusedFile } from './corpus-reading.svelte'
import { documentsViewOf } from './documents-view.svelte'

/** Files dropped anywhere on the window. The session may be a new one that is not on screen yet. */
export async function takeDroppedFiles(session: Session, files: FileRef[]): Promise<void> {
  if (app.screen !== 'terms') return addDocuments(session, files)
  for (const file of files) await termSourcesOf(session).addFile(file)
}

/** A file that turns out to be a taxonomy or a term list goes where it belongs. */
export async function addDocuments(session: Session, files: FileRef[]): Promise<void> {
  if (files.length === 0) return
  const reading = corpusReadingOf(session)
  const refused = await reading.add(files.map((file) => ({ file })))
  if (!refused) return
  const forget = (taken: RefusedFile[]): void => {
    reading.refused = reading.refused.filter((file) => !taken.includes(file))
  }
  if (files.length === 1 && refused[0]?.remedy === 'open as taxonomy') {
    forget(refused)
    return openFile(files[0])
  }
  const termLists = refused.filter(({ remedy }) => remedy === 'read as terms')
  forget(termLists)
  documentsViewOf(session).tab = 'files'
  showSession(session, termLists.length === files.length ? 'terms' : 'documents')
  for (const { source } of termLists) await termSourcesOf(session).addFile(source.file)
  const unclear = refused.find(({ remedy }) => remedy === 'choose columns' || remedy === 'choose encoding')
  if (unclear) reading.pickFor(unclear)
}
