import type { Edit } from '@core/taxonomy/edit'
import type { ConceptId, Link, Relation } from '@core/taxonomy/model'
import { mainLink, orderedChildren } from '@core/taxonomy/tree-order'
import { rivalCount, workbenchOf, type Subject, type Workbench } from '../curate/workbench.svelte'
import { app } from '../state/app.svelte'
import { hasConcepts, opens } from './app-commands'
import type { Command } from './command'

type Name = Omit<Command, 'run' | 'enabled'>

const bench = (): Workbench => workbenchOf(app.session!)
const isCurating = (): boolean => app.screen === 'curate' && hasConcepts()
const subject = (): Subject | undefined => (isCurating() ? bench().subject : undefined)
const hasSubject = (): boolean => subject() !== undefined

/** A command that is one edit of the selection, and is enabled whenever that edit makes sense. */
function editing(name: Name, editOf: (subject: Subject) => Edit | undefined): Command {
  return {
    ...name,
    enabled: () => hasSubject() && editOf(subject()!) !== undefined,
    run: () => bench().edit(editOf),
  }
}

function onLink(name: Name, editOf: (link: Link) => Edit): Command {
  return editing(name, ({ link }) => link && editOf(link))
}

function moveTo(
  { concept, link }: Subject,
  to: ConceptId | undefined,
  relation = link?.relation,
): Edit | undefined {
  return to === undefined ? undefined : { type: 'move', child: concept.id, from: link?.parent, to, relation }
}

const verdict = { menu: 'Review', group: 'Verdicts' } as const
const queue = { menu: 'Review', group: 'Queue' } as const
const bulk = { menu: 'Review', group: 'In bulk' } as const
const concept = { menu: 'Edit', group: 'Concepts' } as const

function takeRival(index: number, relation: Relation): Command {
  const number = index + 1
  const name =
    relation === 'kind'
      ? { id: `rival${number}`, label: `Take candidate ${number}`, keys: [`${number}`] }
      : { id: `rivalPart${number}`, label: `Take candidate ${number}, as a part`, keys: [`Shift+${number}`] }
  return editing({ ...name, menu: 'Review', group: 'Other candidates' }, ({ concept, link, rivals }) => {
    // We offered this parent, so a guess of ours that stands in its way must yield.
    return (
      rivals[index] && {
        type: 'move',
        child: concept.id,
        from: link?.parent,
        to: rivals[index].parent,
        relation,
        overrule: true,
      }
    )
  })
}

export const curateCommands: Command[] = [
  editing({ ...verdict, id: 'accept', label: 'Accept as a kind', keys: ['A'] }, ({ concept, link }) => {
    if (link) return { type: 'accept', child: link.child, parent: link.parent, relation: 'kind' }
    return app.session!.hierarchy.hasChildren(concept.id)
      ? { type: 'makeTop', concept: concept.id }
      : undefined
  }),
  onLink({ ...verdict, id: 'acceptPart', label: 'Accept as a part', keys: ['P'] }, ({ child, parent }) => ({
    type: 'accept',
    child,
    parent,
    relation: 'part',
  })),
  onLink({ ...verdict, id: 'reject', label: 'Reject', keys: ['R'] }, ({ child, parent }) => ({
    type: 'reject',
    child,
    parent,
  })),
  { ...verdict, id: 'move', label: 'Move…', keys: ['M'], enabled: hasSubject, run: opens('move') },
  onLink({ ...verdict, id: 'swap', label: 'Swap child and parent', keys: ['X'] }, ({ child, parent }) => ({
    type: 'swap',
    child,
    parent,
  })),
  onLink({ ...verdict, id: 'synonyms', label: 'These are synonyms', keys: ['S'] }, ({ child, parent }) => ({
    type: 'merge',
    concept: child,
    into: parent,
  })),
  onLink(
    { ...verdict, id: 'related', label: 'Related, not a kind or part', keys: ['L'] },
    ({ child, parent }) => ({ type: 'relate', concept: child, other: parent }),
  ),
  editing({ ...verdict, id: 'top', label: 'Make a top concept', keys: ['T'] }, ({ concept }) =>
    concept.top ? undefined : { type: 'makeTop', concept: concept.id },
  ),
  ...(['kind', 'part'] as const).flatMap((relation) =>
    Array.from({ length: rivalCount }, (_, index) => takeRival(index, relation)),
  ),

  {
    id: 'examine',
    label: 'Show the next one’s evidence',
    menu: 'Review',
    group: 'Other candidates',
    keys: ['W'],
    enabled: () => Boolean(subject()?.rivals.length),
    run: () => bench().examineNext(),
  },

  {
    ...queue,
    id: 'next',
    label: 'Next',
    keys: ['J'],
    repeats: true,
    enabled: isCurating,
    run: () => bench().step(1),
  },
  {
    ...queue,
    id: 'previous',
    label: 'Previous',
    keys: ['K'],
    repeats: true,
    enabled: isCurating,
    run: () => bench().step(-1),
  },
  {
    ...queue,
    id: 'skip',
    label: 'Skip for now',
    keys: ['Space'],
    enabled: isCurating,
    run: () => bench().skip(),
  },
  {
    ...queue,
    id: 'reviewSubtree',
    label: 'Review this subtree',
    keys: ['B'],
    enabled: hasSubject,
    run: () => bench().showOnly({ kind: 'subtree', concept: subject()!.concept.id }),
  },
  {
    ...queue,
    id: 'reviewAll',
    label: 'Review everything',
    keys: ['Shift+B'],
    enabled: isCurating,
    run: () => bench().showOnly({ kind: 'all' }),
  },
  {
    ...queue,
    id: 'toggleList',
    label: 'Queue or outline',
    keys: ['O'],
    enabled: isCurating,
    run: () => (bench().list = bench().list === 'queue' ? 'outline' : 'queue'),
  },
  {
    ...queue,
    id: 'selectParent',
    label: 'Go to the parent',
    keys: ['U'],
    enabled: () => subject()?.link !== undefined,
    run: () => bench().select(subject()!.link!.parent),
  },

  editing(
    { ...bulk, id: 'acceptSubtree', label: 'Accept all below this concept', keys: ['Shift+A'] },
    ({ concept }) =>
      app.session!.hierarchy.hasChildren(concept.id)
        ? { type: 'acceptSubtree', concept: concept.id }
        : undefined,
  ),
  {
    ...bulk,
    id: 'acceptAbove',
    label: 'Accept all above a confidence…',
    keys: ['C'],
    enabled: () => isCurating() && bench().review.wrongLinksLeft !== undefined,
    run: opens('acceptAbove'),
  },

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
        ['terms', 'curate', 'checks'].includes(app.screen) &&
        app.session?.history.next(direction) !== undefined
      )
    },
    run: () => bench().travel(direction),
  })),
  {
    ...concept,
    id: 'search',
    label: 'Find a concept…',
    keys: ['CmdOrCtrl+F', '/'],
    enabled: hasConcepts,
    run: opens('search'),
  },
  {
    ...concept,
    id: 'addConcept',
    label: 'Add a concept…',
    keys: ['N'],
    enabled: () => app.screen === 'curate',
    run: opens('addConcept'),
  },
  {
    ...concept,
    id: 'editConcept',
    label: 'Rename and describe…',
    keys: ['E', 'F2'],
    enabled: hasSubject,
    run: opens('editConcept'),
  },
  {
    ...concept,
    id: 'addParent',
    label: 'Add a second parent…',
    keys: ['Shift+M'],
    enabled: () => subject()?.link !== undefined,
    run: opens('addParent'),
  },
  {
    ...concept,
    id: 'merge',
    label: 'Merge into…',
    keys: ['Shift+S'],
    enabled: hasSubject,
    run: opens('merge'),
  },
  {
    ...concept,
    id: 'indent',
    label: 'Move under the sibling above',
    keys: ['CmdOrCtrl+]'],
    // Not `editing`, which would sort the siblings on every change of selection.
    enabled: hasSubject,
    run: () =>
      bench().edit((subject) => {
        const siblings = orderedChildren(app.session!.hierarchy, subject.link?.parent)
        return moveTo(subject, siblings[siblings.indexOf(subject.concept.id) - 1])
      }),
  },
  editing({ ...concept, id: 'outdent', label: 'Move up a level', keys: ['CmdOrCtrl+['] }, (subject) => {
    if (!subject.link) return undefined
    const above = mainLink(app.session!.hierarchy, subject.link.parent)
    return moveTo(subject, above?.parent) ?? { type: 'makeTop', concept: subject.concept.id }
  }),
  editing(
    { ...concept, id: 'delete', label: 'Delete', keys: ['Delete', 'CmdOrCtrl+Backspace'] },
    ({ concept }) => ({ type: 'delete', concept: concept.id }),
  ),
]
