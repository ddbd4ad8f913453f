<script lang="ts">
  import type { Evaluation, JudgedLink } from '@core/evaluation/gold/evaluate'
  import type { ConceptId, Link } from '@core/taxonomy/model'
  import type { LegendEntry } from '../graph/marks'
  import TreeGraph from '../graph/TreeGraph.svelte'
  import { app } from '../state/app.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import FillingCard from '../ui/FillingCard.svelte'

  /** Figure 1 of Henschel et al.: exact links thick, those to a grandparent or great-grandparent half as thick. */
  let { session, evaluation }: { session: Session; evaluation: Evaluation } = $props()

  const legend = {
    exact: { label: 'Exact', mark: { tone: 'accent', width: 5 } },
    near: { label: 'Grandparent or great-grandparent', mark: { tone: 'info', width: 2.5 } },
    inverted: { label: 'Upside down', mark: { tone: 'danger', width: 1, line: 'dashed', sign: '↔' } },
    other: { label: 'Other', mark: { tone: 'muted', width: 1 } },
  } satisfies Record<string, LegendEntry>

  /** More would fit the pane only with labels too small to read. */
  const mostUnfolded = 40

  let selected = $state.raw<{ concept: ConceptId; parent?: ConceptId }>()
  const judged = $derived(
    new Map(evaluation.judged.map((link) => [`${link.childId}\n${link.parentId}`, link])),
  )
  const shown = $derived(
    evaluation.judged.find(
      ({ childId, parentId }) => childId === selected?.concept && parentId === (selected.parent ?? parentId),
    ),
  )

  function entryFor(link: JudgedLink | undefined): LegendEntry {
    if (link?.kind === 'ancestor' && link.hops! <= 3) return legend.near
    return link?.kind === 'exact' || link?.kind === 'inverted' ? legend[link.kind] : legend.other
  }

  const marksFor =
    (verdicts: typeof judged) =>
    ({ child, parent }: Link) =>
      entryFor(verdicts.get(`${child}\n${parent}`)).mark
</script>

<FillingCard>
  {#key judged}
    <TreeGraph
      hierarchy={session.hierarchy}
      linkMark={marksFor(judged)}
      legend={Object.values(legend)}
      unfolded={judged.size <= mostUnfolded}
      {selected}
      onselect={(concept, parent) => (selected = { concept, parent })}
      pictureName="links-against-gold"
    />
  {/key}
  <div class="row detail">
    <p class="grow truncate">
      {#if shown}
        <strong>{shown.child}</strong> is under <strong>{shown.parent}</strong>. In the gold standard it
        {shown.goldParents.length > 0 ? `is under ${shown.goldParents.join(' and ')}` : 'has no parent'}.
      {:else}<span class="muted">Select a link to see what the gold standard says.</span>{/if}
    </p>
    <Button disabled={!selected} onclick={() => app.jumpTo(selected!.concept, selected!.parent)}>
      Show in Curate
    </Button>
  </div>
</FillingCard>

<style>
  .detail {
    padding: 8px 8px 8px 16px;
    border-top: 1px solid var(--border);
  }
</style>
