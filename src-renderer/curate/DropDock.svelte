<script lang="ts">
  import { untrack } from 'svelte'
  import { preferences } from '../state/preferences.svelte'
  import type { Drop } from './dragging.svelte'
  import { deleteEdit, nameOfAll } from './edits'
  import { likelyParents } from './likely-targets'
  import type { Workbench } from './workbench.svelte'

  /** Shown during a drag, so that a parent that is scrolled out of sight can be reached. */
  let { bench }: { bench: Workbench } = $props()
  /** The main groups come first, so that they keep their places from one drag to the next. */
  const sections = untrack(() => {
    const groups = bench.top.groups.length <= 20 ? bench.top.groups : []
    const others =
      bench.places.length > 0
        ? likelyParents(bench)
            .filter((id) => !groups.includes(id))
            .slice(0, 24 - groups.length)
        : []
    return Object.entries({ 'Main groups': groups, 'Other likely parents': others }).filter(
      ([, ids]) => ids.length > 0,
    )
  })
  const deletion = (): Drop => ({
    edit: deleteEdit(bench.places),
    preview: `Delete ${nameOfAll(bench.session.hierarchy, bench.places)}.`,
  })
</script>

<div class="dock" aria-hidden="true" style:width="{preferences.panelWidth}px">
  {#each sections as [title, ids] (title)}
    <p class="eyebrow">{title}</p>
    {#each ids as id (id)}
      <div class="chip" {...bench.dragging.target(`dock:${id}`, id)}>
        <span class="truncate">{bench.session.hierarchy.label(id)}</span>
      </div>
    {/each}
  {/each}
  <p class="eyebrow">Or make it</p>
  <div class="chip" {...bench.dragging.target('dock:top', bench.top.parent)}>A main group</div>
  <div class="chip" {...bench.dragging.targetWith('dock:delete', deletion)}>Not a concept</div>
</div>

<style>
  .dock {
    position: absolute;
    inset: 0 0 0 auto;
    display: flex;
    flex-wrap: wrap;
    align-content: flex-start;
    gap: 6px;
    max-width: 38vw;
    padding: 6px 16px;
    overflow: hidden;
    border-left: 1px solid var(--border);
    background: var(--surface);
  }

  p {
    width: 100%;
    margin-top: 8px;
  }

  .chip {
    flex: 1 1 auto;
    height: 32px;
    padding: 0 10px;
    background: var(--canvas);
    font-size: 13px;
  }
</style>
