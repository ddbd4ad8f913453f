import { deleteVersionCommit, restoreCommit, saveVersionCommit } from '@core/project/commits'
import type { Version } from '@core/project/model'
import type { Session } from './session.svelte'

export function saveVersion(session: Session, name: string, note: string): Promise<void> {
  return session.commit(() => saveVersionCommit(name, note))
}

export async function restoreVersion(session: Session, version: Version): Promise<void> {
  const earlier = await session.versionTaxonomy(version)
  await session.commit(() => restoreCommit(session, version, earlier))
}

export function deleteVersion(session: Session, version: Version): Promise<void> {
  return session.commit(() => deleteVersionCommit(version))
}
