<script lang="ts">
  import { levelCount } from '@core/taxonomy/levels'
  import { attempt } from '../state/notices.svelte'
  import { onceAClick } from '../ui/take-focus'
  import type { Workbench } from './workbench.svelte'

  /** How deep a draft is, and one click to make it shallower. */
  let { bench }: { bench: Workbench } = $props()

  const present = $derived(levelCount(bench.session.hierarchy))
  const fewer = $derived([2, 3, 4].filter((levels) => levels < present))
  const belowRoot = $derived(bench.top.parent === undefined ? '' : ' below the root')
</script>

{#if present > 1}
  <span class="row small muted levels">
    {present} levels{belowRoot}{#if fewer.length > 0}. Flatten to
      <span class="segments">
        {#each fewer as levels (levels)}
          <button
            aria-label="Flatten to {levels} levels"
            title="Leave {levels} levels, lifting as few concepts as possible within their branches"
            onclick={onceAClick(() => attempt(() => bench.edit({ type: 'flatten', levels })))}
          >
            {levels}
          </button>
        {/each}
      </span>
    {/if}
  </span>
{/if}

<style>
  .levels {
    gap: 6px;
    white-space: nowrap;
  }

  button {
    height: 22px;
    padding: 0 9px;
    color: var(--text);
  }

  button:hover {
    background: var(--surface);
  }
</style>
