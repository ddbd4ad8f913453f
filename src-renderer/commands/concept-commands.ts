import { orderedChildren } from '@core/taxonomy/tree-order'
import { pasteOutline } from '../curate/dialogs/pasted-outline'
import { deleteEdit } from '../curate/edits'
import { indentEdit, outdentEdit } from '../curate/level-edits'
import { app, type DialogName } from '../state/app.svelte'
import { opens } from './app-commands'
import type { Command } from './command'
import { bench, editing, hasSelection, hasSubject, isCurating, isIn, subject } from './curating'

const concept = { menu: 'Edit', group: 'Concepts' } as const
const structure = { menu: 'Edit', group: 'Structure' } as const

const isOnCurate = (): boolean => app.screen === 'curate'
const isBranch = (): boolean => hasSubject() && app.session!.hierarchy.hasChildren(subject()!.concept.id)

function dialog(
  id: DialogName,
  label: string,
  keys: string[] | undefined,
  enabled: () => boolean,
): Omit<Command, 'menu' | 'group'> {
  return { id, label, keys, enabled, run: opens(id) }
}

/** Not `editing`, which would sort the siblings on every change of selection. */
function shift(by: 1 | -1): Command['run'] {
  return () =>
    bench().edit(() => {
      const [first] = bench().places
      const siblings = orderedChildren(app.session!.hierarchy, first.parent)
      const at = siblings.indexOf(first.concept)
      const other = siblings[at + by]
      return other === undefined
        ? undefined
        : { type: 'reorder', concepts: siblings.with(at + by, siblings[at]).with(at, other) }
    })
}

/** A leaf goes at once. Anything more first shows what becomes of the rest. */
function remove(): unknown {
  if (bench().hasMany || isBranch()) return opens('delete')()
  return bench().edit(() => deleteEdit(bench().places))
}

function rename(): unknown {
  return isIn('top', 'board') ? (bench().naming = bench().cursor) : opens('editConcept')()
}

export const conceptCommands: Command[] = [
  ...(['undo', 'redo'] as const).map((direction): Command => ({
    id: direction,
    label: direction === 'undo' ? 'Undo' : 'Redo',
    menu: 'Edit',
    group: 'History',
    keys: direction === 'undo' ? ['CmdOrCtrl+Z'] : ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'],
    enabled: () => {
      // The history is not reactive, but changes only with the revision and the project.
      void [app.session?.revision, app.session?.project]
      return (
        ['terms', 'curate', 'review', 'checks'].includes(app.screen) &&
        app.session?.history.next(direction) !== undefined
      )
    },
    run: () => bench().travel(direction),
  })),

  { ...concept, ...dialog('addConcept', 'Add a concept…', ['N'], isOnCurate) },
  {
    ...concept,
    id: 'pasteOutline',
    label: 'Type or paste an outline…',
    keys: ['Shift+N'],
    enabled: isOnCurate,
    run: () => pasteOutline('', false),
  },
  { ...concept, ...dialog('editConcept', 'Rename and describe…', ['E'], hasSubject) },
  { ...concept, id: 'rename', label: 'Rename', keys: ['F2'], enabled: hasSubject, run: rename },
  { ...concept, ...dialog('merge', 'Merge into…', ['Shift+S'], hasSelection) },
  { ...concept, ...dialog('likelySynonyms', 'Merge likely synonyms…', ['Shift+Y'], isCurating) },
  {
    ...concept,
    id: 'delete',
    label: 'Delete',
    keys: ['Delete', 'CmdOrCtrl+Backspace'],
    enabled: hasSelection,
    run: remove,
  },

  {
    ...structure,
    id: 'headings',
    label: 'Use my own headings…',
    keys: ['H'],
    enabled: isCurating,
    run: () => pasteOutline('', true),
  },
  { ...structure, ...dialog('nameRoot', 'Name the root…', ['Shift+H'], isCurating) },
  { ...structure, ...dialog('flatten', 'Flatten to fewer levels…', ['Shift+L'], isCurating) },
  { ...structure, ...dialog('group', 'Group under a new concept…', ['G'], hasSelection) },
  { ...structure, ...dialog('split', 'Split…', ['Y'], isBranch) },
  editing({ ...structure, id: 'dissolve', label: 'Dissolve the group', keys: ['Shift+D'] }, ({ concept }) => {
    if (concept.heading) return { type: 'dissolve', concept: concept.id }
    // A term of the curator's stays, and only lets its proposed children go.
    const links = app.session!.hierarchy.childLinks(concept.id)
    const rejected = links.filter(({ status }) => status === 'proposed').map(({ child }) => child)
    return rejected.length > 0
      ? { type: 'decideFamily', parent: concept.id, accepted: [], rejected }
      : undefined
  }),
  {
    ...structure,
    ...dialog('addParent', 'Add a second parent…', ['Shift+M'], () => subject()?.link !== undefined),
  },
  {
    ...structure,
    id: 'indent',
    label: 'Move under the sibling above',
    keys: ['CmdOrCtrl+]'],
    enabled: hasSelection,
    run: () => bench().edit(() => indentEdit(app.session!.hierarchy, bench().places)),
  },
  {
    ...structure,
    id: 'outdent',
    label: 'Move up a level',
    keys: ['CmdOrCtrl+['],
    enabled: () => hasSelection() && bench().subject?.link !== undefined,
    run: () => bench().edit(() => outdentEdit(app.session!.hierarchy, bench().places)),
  },
  {
    ...structure,
    id: 'earlier',
    label: 'Put before its sibling',
    keys: ['CmdOrCtrl+Up'],
    enabled: hasSubject,
    run: shift(-1),
  },
  {
    ...structure,
    id: 'later',
    label: 'Put after its sibling',
    keys: ['CmdOrCtrl+Down'],
    enabled: hasSubject,
    run: shift(1),
  },
]
