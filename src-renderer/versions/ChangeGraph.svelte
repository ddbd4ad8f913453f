<script lang="ts">
  import type { Overlay } from '@core/taxonomy/diff/overlay'
  import { Hierarchy } from '@core/taxonomy/hierarchy'
  import type { ConceptId, Link } from '@core/taxonomy/model'
  import type { LegendEntry, Mark } from '../graph/marks'
  import TreeGraph from '../graph/TreeGraph.svelte'
  import { runJob } from '../state/jobs'
  import type { Session } from '../state/session.svelte'
  import Answer from '../ui/Answer.svelte'
  import FillingCard from '../ui/FillingCard.svelte'
  import NoChanges from './NoChanges.svelte'
  import { versionsViewOf } from './view.svelte'

  let { session }: { session: Session } = $props()

  const work = $derived(versionsViewOf(session).comparison((sides) => runJob('overlay', sides)))

  const linkMarks = {
    added: { tone: 'accent', width: 2.5, sign: '+' },
    removed: { tone: 'danger', width: 1.5, line: 'dashed', sign: '−' },
    reviewed: { tone: 'info', width: 2, sign: '✓' },
    same: { tone: 'muted', width: 1 },
  } satisfies Record<string, Mark>
  const conceptMarks = {
    added: { tone: 'accent', sign: '+' },
    removed: { tone: 'danger', line: 'dashed', sign: '−' },
    changed: { tone: 'info', sign: '∗' },
  } satisfies Record<string, Mark>
  const legend: LegendEntry[] = [
    { label: 'New link', mark: linkMarks.added },
    { label: 'Former link', mark: linkMarks.removed },
    { label: 'Reviewed', mark: linkMarks.reviewed },
    { label: 'Added', mark: conceptMarks.added, of: 'concept' },
    { label: 'Removed', mark: conceptMarks.removed, of: 'concept' },
    { label: 'Edited', mark: conceptMarks.changed, of: 'concept' },
  ]

  let selected = $state.raw<{ concept: ConceptId; parent?: ConceptId }>()

  function linkMark(link: Link): Mark {
    return linkMarks[(link as Overlay['links'][number]).change ?? 'same']
  }
</script>

<FillingCard>
  <Answer {work} waiting="Comparing…">
    {#snippet children(overlay)}
      {const marks = $derived(
        new Map(overlay.concepts.map(({ id, change }) => [id, change && conceptMarks[change]])),
      )}
      {#if overlay.concepts.length === 0}
        <NoChanges />
      {:else}
        <TreeGraph
          hierarchy={new Hierarchy(overlay)}
          {linkMark}
          conceptMark={(id) => marks.get(id)}
          {legend}
          {selected}
          onselect={(concept, parent) => (selected = { concept, parent })}
          pictureName="changes"
          unfolded
        />
      {/if}
    {/snippet}
  </Answer>
</FillingCard>
