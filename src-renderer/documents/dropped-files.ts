import type { FileRef } from '@core/io/file'
import { app } from '../state/app.svelte'
import { openFile } from '../state/files'
import { showSession } from '../state/projects'
import type { Session } from '../state/session.svelte'
import { termSourcesOf } from '../terms/term-sources.svelte'
import { corpusReadingOf } from './corpus-reading.svelte'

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
  if (files.length === 1 && refused[0]?.remedy === 'open as taxonomy') {
    reading.refused = []
    return openFile(files[0])
  }
  const termLists = refused.filter(({ remedy }) => remedy === 'read as terms')
  reading.refused = refused.filter((file) => !termLists.includes(file))
  showSession(session, termLists.length === files.length ? 'terms' : 'documents')
  for (const { source } of termLists) await termSourcesOf(session).addFile(source.file)
  const unclear = refused.filter(({ remedy }) => remedy === 'choose columns')
  if (unclear.length > 0) reading.picking = unclear.map(({ source }) => source)
}
