<script lang="ts">
  import type { ConceptId } from '@core/taxonomy/model'
  import { lineage } from '@core/taxonomy/tree-order'
  import { grouped } from '@core/wording'
  import { acceptEdit } from '../curate/edits'
  import type { Place } from '../curate/selection'
  import type { Workbench } from '../curate/workbench.svelte'
  import { attempt } from '../state/notices.svelte'
  import Button from '../ui/Button.svelte'
  import { onceAClick } from '../ui/take-focus'

  interface Props {
    bench: Workbench
    parent?: ConceptId
    /** What is on the board. */
    places: Place[]
    hidden: number
    onopen: (id?: ConceptId) => void
    onmore: () => void
  }

  let { bench, parent, places, hidden, onopen, onmore }: Props = $props()

  const { session, dragging } = $derived(bench)
  const trail = $derived(parent === undefined ? [] : lineage(session.hierarchy, parent).slice(-4))
  const undecided = $derived(
    places.filter(
      ({ concept, parent }) =>
        bench.isOpen(concept) && (parent !== undefined || session.hierarchy.hasChildren(concept)),
    ),
  )
</script>

<div class="row bar">
  <nav class="row grow truncate" aria-label="Level on the board">
    <button class="link" onclick={() => onopen()}>Top level</button>
    {#each trail as id (id)}
      <span class="muted" aria-hidden="true">›</span>
      <button class="link truncate" onclick={() => onopen(id)} {...dragging.target(`trail:${id}`, id)}>
        {session.hierarchy.label(id)}
      </button>
    {/each}
    <span class="small muted truncate hint">
      Drag, or select and press 1–5. Ctrl-click selects several.
    </span>
  </nav>
  {#if hidden > 0}<Button onclick={onmore}>Show more ({grouped(hidden)})</Button>{/if}
  {#if undecided.length > 0}
    <Button
      title="Accept every dashed concept on the board where it stands"
      onclick={onceAClick(() => attempt(() => bench.edit(acceptEdit(undecided))))}
    >
      Accept the {grouped(undecided.length)} shown
    </Button>
  {/if}
</div>

<style>
  .bar {
    --control-height: 26px;
    flex: none;
    height: 40px;
    padding: 0 18px 0 14px;
  }

  nav {
    gap: 6px;
  }

  .hint {
    flex: 1;
    margin-left: 10px;
  }
</style>
