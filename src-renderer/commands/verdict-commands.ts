import type { Edit } from '@core/taxonomy/edit'
import type { Link, Relation } from '@core/taxonomy/model'
import { acceptableOf, acceptEdit, deleteEdit, rejectEdit } from '../curate/edits'
import { fitsOnBoard } from '../curate/modes'
import { otherNamesOf, rivalCount, type Subject } from '../curate/subject'
import { app } from '../state/app.svelte'
import { opens } from './app-commands'
import type { Command } from './command'
import { bench, editing, hasSelection, isCurating, isIn, onLink, subject } from './curating'

const verdict = { menu: 'Review', group: 'Verdicts' } as const
const rivals = { menu: 'Review', group: 'Other candidates' } as const
const bulk = { menu: 'Review', group: 'In bulk' } as const

/** Accepting it again would add nothing. One that was imported or accepted in bulk can still be confirmed. */
const isConfirmed = ({ status, decided }: Link): boolean => status === 'accepted' && !decided

/** A topic stays one, and a part becomes a kind, so that A takes back a P. */
function accept({ concept, link }: Subject): Edit | undefined {
  if (link) {
    const relation = link.relation === 'part' ? 'kind' : undefined
    if (!relation && isConfirmed(link)) return undefined
    return { type: 'accept', child: link.child, parent: link.parent, relation }
  }
  if (concept.status === 'proposed') return { type: 'acceptAll', concepts: [concept.id] }
  return (concept.heading || app.session!.hierarchy.hasChildren(concept.id)) && bench().isOpen(concept.id)
    ? { type: 'makeTop', concept: concept.id }
    : undefined
}

function acceptAs(id: string, relation: Relation, key: string): Command {
  return editing(
    { ...verdict, id, label: `Accept as a ${relation}`, keys: [key] },
    ({ link }) =>
      link && !(isConfirmed(link) && (link.relation ?? 'kind') === relation)
        ? { type: 'accept', child: link.child, parent: link.parent, relation }
        : undefined,
    (places) => acceptEdit(places, relation),
  )
}

function takeRival(index: number, relation?: 'part'): Command {
  const number = index + 1
  const name = relation
    ? { id: `rivalPart${number}`, label: `Take candidate ${number}, as a part`, keys: [`Shift+${number}`] }
    : { id: `rival${number}`, label: `Take candidate ${number}`, keys: [`${number}`] }
  return editing({ ...name, ...rivals }, ({ concept, link, rivals }) => {
    if (bench().asksAboutGroup) {
      const label = otherNamesOf(app.session!.hierarchy, concept)[index]
      return label && !relation ? { type: 'describe', concept: concept.id, text: { label } } : undefined
    }
    const to = rivals[index]?.parent
    // We offered this parent, so a guess of ours that stands in its way must yield.
    return to === undefined
      ? undefined
      : { type: 'move', child: concept.id, from: link?.parent, to, relation, overrule: true }
  })
}

const swap = onLink(
  { ...verdict, id: 'swap', label: 'Swap child and parent', keys: ['X'] },
  ({ child, parent }) => ({ type: 'swap', child, parent }),
)

async function acceptTop(): Promise<void> {
  const open = bench()
    .topPlaces()
    .filter(({ concept }) => bench().isOpen(concept))
  if (open.length > 0) await bench().edit(acceptEdit(open))
  bench().show(fitsOnBoard(app.session!.hierarchy, bench().top) ? 'board' : 'families')
}

export const verdictCommands: Command[] = [
  editing({ ...verdict, id: 'accept', label: 'Accept', keys: ['A'] }, accept, acceptEdit),
  acceptAs('acceptPart', 'part', 'P'),
  acceptAs('acceptTopic', 'topic', 'Shift+P'),
  acceptAs('acceptKind', 'kind', 'Shift+K'),
  onLink(
    { ...verdict, id: 'reject', label: 'Reject', keys: ['R'] },
    ({ child, parent }) => ({ type: 'reject', child, parent }),
    rejectEdit,
  ),
  { ...verdict, id: 'move', label: 'Move…', keys: ['M'], enabled: hasSelection, run: opens('move') },
  // While deciding, it is one key. Elsewhere it rearranges what was decided, and first says how.
  { ...swap, run: () => (isIn('queue', 'families') ? swap.run() : opens('swap')()) },
  onLink({ ...verdict, id: 'synonyms', label: 'These are synonyms', keys: ['S'] }, ({ child, parent }) => ({
    type: 'merge',
    concept: child,
    into: parent,
  })),
  onLink(
    { ...verdict, id: 'related', label: 'Related, not a kind or part', keys: ['L'] },
    ({ child, parent }) => ({ type: 'relate', concept: child, other: parent }),
  ),
  editing(
    { ...verdict, id: 'top', label: 'Make a top concept', keys: ['T'] },
    ({ concept }) => (concept.top ? undefined : { type: 'makeTop', concept: concept.id }),
    (placements) => ({ type: 'moveAll', placements }),
  ),
  editing(
    { ...verdict, id: 'notConcept', label: 'Not a concept', keys: ['D'] },
    ({ concept }) => ({ type: 'delete', concept: concept.id }),
    deleteEdit,
  ),

  ...[undefined, 'part' as const].flatMap((relation) =>
    Array.from({ length: rivalCount }, (_, index) => takeRival(index, relation)),
  ),
  {
    ...rivals,
    id: 'examine',
    label: 'Show the evidence, for each in turn',
    keys: ['W'],
    enabled: () => Boolean(isIn('families') ? subject() : subject()?.rivals.length),
    run: () => bench().examineNext(),
  },

  {
    ...bulk,
    id: 'acceptTop',
    label: 'Accept the top level',
    keys: ['Enter'],
    enabled: () => isIn('top'),
    run: acceptTop,
  },
  {
    ...bulk,
    id: 'decideFamily',
    label: 'Decide the family as ticked',
    keys: ['Enter'],
    enabled: () => isIn('families') && bench().families.canDecide,
    run: () => bench().families.decide(),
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
    label: 'Accept all that are likely enough…',
    keys: ['C'],
    enabled: () => isCurating() && bench().review.wrongLinksLeft !== undefined,
    run: opens('acceptAbove'),
  },
  {
    ...bulk,
    id: 'acceptRest',
    label: 'Accept all that is left',
    keys: ['Shift+C'],
    enabled: () => isCurating() && bench().review.queue.some(({ link }) => link),
    run: () => bench().edit(acceptEdit(acceptableOf(app.session!.hierarchy, bench().review))),
  },
]
