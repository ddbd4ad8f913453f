import type { LogEntry, Version } from '@core/project/model'
import { changesBetween } from '@core/taxonomy/changes-between'
import type { Taxonomy } from '@core/taxonomy/model'
import { restoredTaxonomy } from '@core/taxonomy/restore'
import { readLog, readSnapshot } from '../storage/project-store'
import type { Commit, Session } from './session.svelte'

function snapshot(
  session: Session,
  name: string,
  note: string,
  taxonomy = session.taxonomy(),
): Version & { taxonomy: Taxonomy } {
  const { settings, evidenceId } = session.project
  return {
    id: crypto.randomUUID(),
    name,
    note,
    createdAt: Date.now(),
    settings,
    evidenceId,
    conceptCount: taxonomy.concepts.length,
    acceptedCount: taxonomy.links.filter(({ status }) => status === 'accepted').length,
    taxonomy,
  }
}

export function saveVersion(session: Session, name: string, note: string): Promise<void> {
  return session.commit(() => ({
    versions: [snapshot(session, name, note)],
    log: { how: 'version', summary: `Saved the version “${name}”` },
  }))
}

const beforeRedraft = {
  name: 'Before the last redraft',
  note: 'Saved automatically. The next redraft replaces it.',
}

/** For the commit of a redraft, which cannot be undone. */
export function versionBeforeRedraft(
  session: Session,
  present: Taxonomy,
): Pick<Commit, 'versions' | 'removedVersion'> {
  const { name, note } = beforeRedraft
  const earlier = session.versions.find((version) => version.name === name && version.note === note)
  return { versions: [snapshot(session, name, note, present)], removedVersion: earlier?.id }
}

/** The present state is saved as a version in the same transaction, so nothing is lost. */
export async function restoreVersion(session: Session, version: Version): Promise<void> {
  const earlier = await versionTaxonomy(session, version)
  await session.commit(() => {
    const present = snapshot(session, `Before restoring “${version.name}”`, 'Saved automatically.')
    return {
      versions: [present],
      changes: changesBetween(present.taxonomy, restoredTaxonomy(present.taxonomy, earlier)),
      project: { settings: version.settings, evidenceId: version.evidenceId, redrafted: undefined },
      log: { how: 'version', summary: `Restored the version “${version.name}”` },
      onStored: () => session.history.clear(),
    }
  })
}

export function deleteVersion(session: Session, version: Version): Promise<void> {
  return session.commit(() => ({
    removedVersion: version.id,
    log: { how: 'version', summary: `Deleted the version “${version.name}”` },
  }))
}

export function versionTaxonomy(session: Session, version: Version): Promise<Taxonomy> {
  return readSnapshot(session.project.id, version.id)
}

/** Oldest first. */
export function decisionLog(session: Session): Promise<LogEntry[]> {
  return readLog(session.project.id)
}
