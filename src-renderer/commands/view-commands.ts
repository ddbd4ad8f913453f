import { orderedChildren } from '@core/taxonomy/tree-order'
import { isReviewMode, type Mode } from '../curate/modes'
import { app } from '../state/app.svelte'
import { savePreferences } from '../state/preferences.svelte'
import { hasConcepts, opens } from './app-commands'
import type { Command } from './command'
import { bench, hasSelection, hasSubject, isCurating, isIn, subject } from './curating'

const moving = { menu: 'Review', group: 'Moving on' } as const
const selecting = { menu: 'Edit', group: 'Selection' } as const

const modes: [Mode, string, string][] = [
  ['top', 'Top level', 'Shift+T'],
  ['families', 'Families', 'F'],
  ['queue', 'Queue', 'Q'],
  ['graph', 'Graph', 'Shift+G'],
  ['outline', 'Outline', 'O'],
  ['board', 'Board', 'Shift+O'],
]

/** A view's key, pressed again, leads back to the review. */
function show(mode: Mode): void {
  bench().show(bench().mode === mode && !isReviewMode(mode) ? bench().lastReviewMode : mode)
  if (mode === 'families' || mode === 'queue') savePreferences({ review: mode })
}

function escape(): void {
  const { cursor, hasMany } = bench()
  if (hasMany) bench().select(cursor?.concept, cursor?.parent)
  else bench().showsEvidence = false
}

export const viewCommands: Command[] = [
  ...modes.map(([mode, label, key]): Command => ({
    id: `mode-${mode}`,
    label,
    menu: 'View',
    group: 'Curate',
    keys: [key],
    enabled: isCurating,
    run: () => show(mode),
  })),

  ...([1, -1] as const).map((by): Command => ({
    ...moving,
    ...(by > 0
      ? { id: 'next', label: 'Next', keys: ['J'] }
      : { id: 'previous', label: 'Previous', keys: ['K'] }),
    repeats: true,
    enabled: isCurating,
    run: () => bench().step(by),
  })),
  {
    ...moving,
    id: 'skip',
    label: 'Skip, in the queue',
    keys: ['Space'],
    enabled: () => isIn('queue'),
    run: () => bench().skip(),
  },
  {
    ...moving,
    id: 'tick',
    label: 'Tick or untick, in a family',
    keys: ['Space'],
    enabled: () => isIn('families') && hasSelection(),
    run: () => bench().families.toggle(bench().places.map(({ concept }) => concept)),
  },
  {
    ...moving,
    id: 'reviewSubtree',
    label: 'Queue only this subtree',
    keys: ['B'],
    enabled: hasSubject,
    run: () => bench().showOnly({ kind: 'subtree', concept: subject()!.concept.id }),
  },
  {
    ...moving,
    id: 'reviewAll',
    label: 'Queue everything',
    keys: ['Shift+B'],
    enabled: isCurating,
    run: () => bench().showOnly({ kind: 'all' }),
  },
  {
    ...moving,
    id: 'selectParent',
    label: 'Go to the parent',
    keys: ['U'],
    enabled: () => subject()?.link !== undefined,
    run: () => bench().select(subject()!.link!.parent),
  },

  {
    ...selecting,
    id: 'search',
    label: 'Find a concept…',
    keys: ['CmdOrCtrl+F', '/'],
    enabled: hasConcepts,
    run: opens('search'),
  },
  {
    ...selecting,
    id: 'mark',
    label: 'Add to the selection, or take out',
    keys: ['Space'],
    enabled: () => isIn('top', 'graph', 'outline', 'board') && hasSelection(),
    run: () => bench().pick(bench().cursor!, 'mark'),
  },
  {
    ...selecting,
    id: 'selectChildren',
    label: 'Select its children',
    keys: ['Shift+U'],
    enabled: () => hasSubject() && app.session!.hierarchy.hasChildren(subject()!.concept.id),
    run: () => {
      const parent = subject()!.concept.id
      bench().selectAll(
        orderedChildren(app.session!.hierarchy, parent).map((concept) => ({ concept, parent })),
      )
    },
  },
  {
    ...selecting,
    id: 'escape',
    label: 'Clear the selection, or close',
    keys: ['Escape'],
    enabled: () => isCurating() && (bench().hasMany || (isIn('families') && bench().showsEvidence)),
    run: escape,
  },
]
