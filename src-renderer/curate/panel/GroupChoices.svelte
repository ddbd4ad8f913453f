<script lang="ts">
  import type { ConceptId } from '@core/taxonomy/model'
  import { attempt } from '../../state/notices.svelte'
  import { onceAClick } from '../../ui/take-focus'
  import { moveEdit } from '../edits'
  import type { Workbench } from '../workbench.svelte'

  /** The main headings as one click each, but for those that the panel offers already. */
  let { bench, except = [] }: { bench: Workbench; except?: (ConceptId | undefined)[] } = $props()

  const groups = $derived(bench.headings.filter((id) => !except.includes(id) && !bench.isSelected(id)))
  const send = (to: ConceptId): unknown =>
    attempt(() => bench.edit(moveEdit(bench.session.hierarchy, bench.places, to)))
</script>

{#if groups.length > 0}
  <div class="groups" role="group" aria-label="Move to a group">
    {#each groups as id (id)}
      <button
        class="chip"
        title="Move under {bench.session.hierarchy.label(id)}"
        onclick={onceAClick(() => send(id))}
      >
        <span class="truncate">→ {bench.session.hierarchy.label(id)}</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  .groups {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .chip {
    cursor: pointer;
  }

  .chip:hover {
    background: var(--hover);
  }
</style>
