<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Flag from '@lucide/svelte/icons/flag'
  import Inbox from '@lucide/svelte/icons/inbox'
  import { unsortedOf } from '@core/taxonomy/families'
  import { grouped } from '@core/wording'
  import { rowAfterKey } from '../../ui/list-keys'
  import { keepFocus } from '../../ui/take-focus'
  import VirtualList from '../../ui/VirtualList.svelte'
  import type { Workbench } from '../workbench.svelte'

  let { bench }: { bench: Workbench } = $props()

  const { families, dragging, session } = $derived(bench)
  const active = $derived(families.list.findIndex(({ parent }) => parent === families.family?.parent))
  const unsorted = $derived(unsortedOf(session.hierarchy, bench.review).length)

  function onkeydown(event: KeyboardEvent): void {
    const entry = families.list[rowAfterKey(event.key, active, families.list.length) ?? -1]
    if (!entry) return
    event.preventDefault()
    families.open(entry.parent)
  }
</script>

{#if families.list.length > 0}
  <VirtualList
    items={families.list}
    rowHeight={24}
    reveal={active}
    role="listbox"
    aria-label="Parents, top down"
    aria-activedescendant={active >= 0 ? `parent-${active}` : undefined}
    {onkeydown}
  >
    {#snippet row({ parent, depth, undecided, flagged }, index)}
      {const label = $derived(session.hierarchy.label(parent))}
      <div
        class={['row selectable entry', undecided === 0 && 'muted']}
        id="parent-{index}"
        role="option"
        aria-selected={index === active}
        title={label}
        style:padding-left="min({12 + 11 * depth}px, 35%)"
        onmousedown={keepFocus}
        onclick={() => families.open(parent)}
        {...dragging.target(`parent:${parent}`, parent)}
      >
        <span class="grow truncate label">{label}</span>
        {#if flagged > 0}<Flag
            size={11}
            color="var(--warning)"
            role="img"
            aria-label="Has flagged links"
          />{/if}
        {#if undecided > 0}<span class="small muted number">{grouped(undecided)}</span>
        {:else}<Check size={13} color="var(--accent)" role="img" aria-label="Decided" />{/if}
      </div>
    {/snippet}
  </VirtualList>
{/if}
{#if unsorted > 0}
  <button
    class="row unsorted"
    aria-pressed={families.family !== undefined && !families.canDecide}
    onclick={() => families.open()}
  >
    <Inbox size={14} aria-hidden="true" /><span class="grow">Unsorted</span>
    <span class="small muted number">{grouped(unsorted)}</span>
  </button>
{/if}

<style>
  .entry {
    gap: 5px;
    height: 24px;
    padding-right: 10px;
  }

  .entry:hover:not([aria-selected='true']) {
    background: var(--hover);
  }

  .unsorted {
    margin-top: auto;
    padding: 8px 12px;
    border: 0;
    border-top: 1px solid var(--border);
    background: none;
    text-align: left;
    cursor: pointer;
  }

  .unsorted[aria-pressed='true'] {
    background: var(--accent-soft);
  }
</style>
