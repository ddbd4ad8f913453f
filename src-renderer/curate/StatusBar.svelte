<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import { counted, grouped } from '@core/wording'
  import { commandNamed, isEnabled, runCommand } from '../commands'
  import { draftStatusOf } from '../drafting/draft-status.svelte'
  import { mostOnBoard } from './modes'
  import type { Workbench } from './workbench.svelte'

  let { bench }: { bench: Workbench } = $props()
  const total = $derived(bench.session.hierarchy.concepts.size)
  const { reviewed, wrongLinksLeft } = $derived(bench.review)
</script>

<div class="row small muted bar">
  <progress aria-label="Reviewed" value={reviewed} max={total}></progress>
  {#if bench.review.queue.length === 0}
    <span class="row next">
      Every link is decided. Next:
      <button class="link" onclick={() => runCommand('show-checks')}>run the checks</button>·
      <button class="link" onclick={() => runCommand('saveVersion')}>save a version</button>·
      <button class="link" onclick={() => runCommand('export')}>export</button>
    </span>
  {:else}
    <span>
      {grouped(reviewed)} of {grouped(total)} reviewed
      {#if wrongLinksLeft !== undefined && wrongLinksLeft >= 0.5}· about {counted(
          Math.round(wrongLinksLeft),
          'wrong link',
        )} left{/if}
    </span>
    {#if bench.mode !== 'board' && bench.review.queue.length <= mostOnBoard && isEnabled(commandNamed('acceptRest'))}
      <button class="link" title="Accept all that is left (Shift+C)" onclick={() => runCommand('acceptRest')}>
        Accept the rest
      </button>
    {/if}
  {/if}
  <span class="grow truncate last" role="status" title={bench.lastAction}>{bench.lastAction}</span>
  {#if bench.resorted.size > 0}<span class="resorted">
      {counted(bench.resorted.size, 'other')} re-sorted
    </span>{/if}
  <span class="row saved">
    {#if bench.session.saving}Saving…{:else if draftStatusOf(bench.session).isReranking}Re-sorting…{:else}<Check
        size={13}
        aria-hidden="true"
      />Saved{/if}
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

  .next {
    gap: 5px;
    color: var(--text);
  }

  .resorted {
    color: var(--info);
  }

  .last {
    text-align: right;
  }

  .saved {
    justify-content: flex-end;
    gap: 4px;
    width: 74px;
  }
</style>
