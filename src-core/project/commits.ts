// The commits that make up a project's history. Each is worked out from the present state, and changes nothing.
import { changesBetween } from '../taxonomy/changes-between'
import type { Edit } from '../taxonomy/edit'
import type { Taxonomy } from '../taxonomy/model'
import { isBulk, planEdit } from '../taxonomy/plan-edit'
import { restoredTaxonomy } from '../taxonomy/restore'
import type { Version } from './model'
import type { Commit, OpenProject } from './open-project'
import { reversal, type Direction } from './undo-history'

type State = Pick<OpenProject, 'hierarchy' | 'history' | 'project' | 'versions'>

/** Throws with the reason if the edit is refused. Undefined if it would change nothing. */
export function editCommit({ hierarchy, project }: State, edit: Edit): Commit | undefined {
  const { changes, summary, concept } = planEdit(hierarchy, edit)
  if (changes.length === 0) return undefined
  return {
    changes,
    ...(edit.type === 'flatten' && {
      project: { settings: { ...project.settings, mostLevels: edit.levels } },
    }),
    log: { how: isBulk(edit) ? 'bulk' : 'single', summary, concept, edit },
  }
}

export function travelCommit({ hierarchy, history }: State, direction: Direction): Commit | undefined {
  const step = history.next(direction)
  if (!step) return undefined
  const { id, summary, concept } = step
  return {
    changes: reversal(hierarchy, step),
    log: {
      how: direction,
      summary: `${direction === 'undo' ? 'Undid' : 'Redid'}: ${summary}`,
      concept,
      reverses: { id, summary },
    },
  }
}

export function saveVersionCommit(name: string, note: string): Commit {
  return { version: { name, note }, log: { how: 'version', summary: `Saved the version “${name}”` } }
}

export function deleteVersionCommit({ id, name }: Version): Commit {
  return { removedVersion: id, log: { how: 'version', summary: `Deleted the version “${name}”` } }
}

/** The present state is saved as a version in the same commit, so nothing is lost. */
export function restoreCommit({ hierarchy }: State, version: Version, earlier: Taxonomy): Commit {
  const present = hierarchy.toTaxonomy()
  const restored = restoredTaxonomy(present, earlier)
  const { name, settings, entropyThreshold, evidenceId, matchLanguage } = version
  const { metadata } = restored
  return {
    version: {
      name: /^Before restoring/.test(name) ? 'Before restoring again' : `Before restoring “${name}”`,
      note: 'Saved automatically.',
    },
    changes: changesBetween(present, restored),
    project: { metadata, settings, entropyThreshold, evidenceId, matchLanguage, redrafted: undefined },
    log: { how: 'version', summary: `Restored the version “${name}”` },
  }
}

const beforeRedraft = {
  name: 'Before the last redraft',
  note: 'Saved automatically. The next redraft replaces it.',
}

/** A redraft is no undo step, so its commit saves a version. The curator's own steps stay open to undo. */
export function asRedraft({ versions }: State): Pick<Commit, 'version' | 'removedVersion' | 'keepsUndo'> {
  const earlier = versions.find(
    ({ name, note }) => name === beforeRedraft.name && note === beforeRedraft.note,
  )
  return { version: beforeRedraft, removedVersion: earlier?.id, keepsUndo: true }
}
