<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import { counted, grouped } from '@core/wording'
  import type { Workbench } from './workbench.svelte'

  let { bench }: { bench: Workbench } = $props()
  const total = $derived(bench.session.hierarchy.concepts.size)
  const { reviewed, wrongLinksLeft } = $derived(bench.review)
</script>

<div class="row small muted bar">
  <progress aria-label="Reviewed" value={reviewed} max={total}></progress>
  <span>
    {grouped(reviewed)} of {grouped(total)} reviewed
    {#if wrongLinksLeft !== undefined}· about {counted(Math.round(wrongLinksLeft), 'wrong link')} left{/if}
  </span>
  <span class="grow truncate last" role="status">{bench.lastAction}</span>
  <span class="row saved">
    {#if bench.session.saving}Saving…{:else}<Check size={13} aria-hidden="true" />Saved{/if}
  </span>
</div>

<style>
  .bar {
    flex: none;
    gap: 10px;
    height: 28px;
    padding: 0 12px;
    border-top: 1px solid var(--border);
    background: var(--surface);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    contain: strict;
  }

  progress {
    width: 90px;
  }

  .last {
    text-align: right;
  }

  .saved {
    justify-content: flex-end;
    gap: 4px;
    width: 60px;
  }
</style>
