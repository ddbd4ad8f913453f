import type { FileRef } from '@core/io/file'
import { showSession } from '../state/projects'
import type { Session } from '../state/session.svelte'

/** Files dropped anywhere on the window. The session may be a new one that is not on screen yet. */
export async function takeDroppedFiles(session: Session, files: FileRef[]): Promise<void> {
  await session.update({
    corpus: { files: [...session.project.corpus.files, ...files.map((file) => ({ file }))] },
  })
  showSession(session, 'documents')
}
