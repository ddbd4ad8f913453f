<script lang="ts">
  import { untrack } from 'svelte'
  import { preferences } from '../state/preferences.svelte'
  import { likelyParents } from './likely-targets'
  import type { Workbench } from './workbench.svelte'

  /** Shown during a drag, so that a parent that is scrolled out of sight can be reached. */
  let { bench }: { bench: Workbench } = $props()
  const parents = untrack(() => (bench.places.length > 0 ? likelyParents(bench) : []))
</script>

{#if parents.length > 0}
  <div class="dock" aria-hidden="true" style:width="{preferences.panelWidth}px">
    <p class="eyebrow">Or drop on one of these</p>
    {#each parents as id (id)}
      <div class="chip" {...bench.dragging.target(`dock:${id}`, id)}>
        <span class="truncate">{bench.session.hierarchy.label(id)}</span>
      </div>
    {/each}
  </div>
{/if}

<style>
  .dock {
    position: absolute;
    inset: 0 0 0 auto;
    display: flex;
    flex-wrap: wrap;
    align-content: flex-start;
    gap: 6px;
    max-width: 38vw;
    padding: 14px 16px;
    overflow: hidden;
    border-left: 1px solid var(--border);
    background: var(--surface);
  }

  p {
    width: 100%;
  }

  .chip {
    flex: 1 1 auto;
    height: 32px;
    padding: 0 10px;
    background: var(--canvas);
    font-size: 13px;
  }
</style>
