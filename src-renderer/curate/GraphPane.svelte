<script lang="ts">
  import type { ConceptId, Link } from '@core/taxonomy/model'
  import { isFlagged } from '@core/taxonomy/review-queue'
  import type { BoxDragging } from '../graph/box-dragging'
  import { secondParentMark, type LegendEntry, type Mark } from '../graph/marks'
  import TreeGraph from '../graph/TreeGraph.svelte'
  import { app } from '../state/app.svelte'
  import { fileStem } from '../state/files'
  import { gestureOf } from './selection'
  import type { Workbench } from './workbench.svelte'

  let { bench }: { bench: Workbench } = $props()

  const proposed: Mark = { line: 'dashed' }
  const flagged: Mark = { line: 'dashed', tone: 'warning', sign: '!' }
  const accepted: Mark = { tone: 'accent', width: 2 }
  const fresh: Mark = { tone: 'info', sign: '+' }
  const proposedGroup: Mark = { tone: 'info', line: 'dashed' }

  const { session } = $derived(bench)
  const added = $derived(new Set(session.project.redrafted?.added))
  const isProposed = (id: ConceptId): boolean => session.hierarchy.concepts.get(id)?.status === 'proposed'
  const hasProposedGroups = $derived(bench.top.groups.some(isProposed))
  const legend = $derived<LegendEntry[]>([
    { label: 'Proposed', mark: proposed },
    { label: 'Flagged', mark: flagged },
    { label: 'Accepted', mark: accepted },
    { label: 'Second parent', mark: { ...accepted, ...secondParentMark } },
    ...(hasProposedGroups ? [{ label: 'Proposed group', mark: proposedGroup, of: 'concept' } as const] : []),
    ...(added.size > 0 ? [{ label: 'New', mark: fresh, of: 'concept' } as const] : []),
  ])

  /** Every link to a heading is a topic, so there the word would only be noise. */
  const marksAbove =
    (threshold: number) =>
    (link: Link): Mark => {
      const mark = link.status === 'accepted' ? accepted : isFlagged(link, threshold) ? flagged : proposed
      const isNamed =
        link.relation === 'part' ||
        (link.relation === 'topic' && !session.hierarchy.concepts.get(link.parent)?.heading)
      return isNamed ? { ...mark, sign: `${mark.sign ?? ''} ${link.relation}`.trim() } : mark
    }

  const marksFor = (ids: Set<ConceptId>) => (id: ConceptId) =>
    isProposed(id) ? proposedGroup : ids.has(id) ? fresh : undefined

  function onselect(concept: ConceptId, parent?: ConceptId, event?: MouseEvent | KeyboardEvent): void {
    // A tree has no rows to make a range of, so Shift adds one concept, as Ctrl does.
    const gesture = event ? gestureOf(event) : 'only'
    const isMenuOnMany = event instanceof MouseEvent && event.button === 2 && bench.isSelected(concept)
    if (!isMenuOnMany) bench.pick({ concept, parent }, gesture === 'range' ? 'toggle' : gesture)
  }

  const dragging: BoxDragging = {
    onstart(concept) {
      if (!bench.isSelected(concept)) bench.select(concept)
      bench.dragging.start()
    },
    onover: (to) =>
      to === undefined ? bench.dragging.leave() : bench.dragging.over(to, () => bench.dragging.moveUnder(to)),
    ondrop: () => bench.dragging.drop(),
  }
</script>

{#key bench.mode}
  <TreeGraph
    hierarchy={session.hierarchy}
    linkMark={marksAbove(bench.threshold)}
    conceptMark={marksFor(added)}
    {legend}
    selected={bench.cursor && {
      ...bench.cursor,
      many: bench.hasMany ? new Set(bench.places.map(({ concept }) => concept)) : undefined,
    }}
    isOverview={bench.mode === 'graph'}
    revealAgain={app.jumps}
    {onselect}
    onframe={(concepts) => bench.selectAll(concepts.map((concept) => ({ concept })))}
    {dragging}
    pictureName={fileStem(session)}
  />
{/key}
