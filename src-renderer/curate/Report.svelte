<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { app } from '../state/app.svelte'
  import Button from '../ui/Button.svelte'
  import type { Workbench } from './workbench.svelte'

  let { bench }: { bench: Workbench } = $props()

  const { added, moved } = $derived(bench.session.project.redrafted ?? { added: [], moved: [] })
  let isUnfolded = $state(false)
</script>

{#if app.report}
  {const { title, lines } = $derived(app.report)}
  <div class="report" role="status">
    <div class="row">
      <strong class="truncate">{title}</strong>
      <span class="grow small muted truncate">{isUnfolded ? '' : lines.join(' ')}</span>
      {#if lines.length > 0}
        <button class="link small" aria-expanded={isUnfolded} onclick={() => (isUnfolded = !isUnfolded)}>
          {isUnfolded ? 'Less' : 'Read all'}
        </button>
      {/if}
      {#if added.length + moved.length > 0}
        <Button onclick={() => bench.showOnly({ kind: 'redrafted' })}>Review what is new</Button>
      {/if}
      <Button variant="quiet" icon={X} label="Dismiss the report" onclick={() => (app.report = undefined)} />
    </div>
    {#if isUnfolded}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="lines small" tabindex="0">
        {#each lines as line, index (index)}<p>{line}</p>{/each}
      </div>
    {/if}
  </div>
{/if}

<style>
  .report {
    --control-height: 26px;
    flex: none;
    padding: 3px 10px 3px 14px;
    border-top: 1px solid var(--border);
    background: var(--info-soft);
  }

  strong {
    font-weight: 600;
  }

  .link {
    flex: none;
  }

  .lines {
    max-height: 28vh;
    padding-bottom: 6px;
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }
</style>
