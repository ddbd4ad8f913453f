<script lang="ts">
  import { runCommand } from '../../commands'
  import Key from '../../ui/Key.svelte'
  import { onceAClick } from '../../ui/take-focus'
  import { otherNamesOf, type Subject } from '../subject'
  import type { Workbench } from '../workbench.svelte'

  let { bench, subject }: { bench: Workbench; subject: Subject } = $props()
  const names = $derived(otherNamesOf(bench.session.hierarchy, subject.concept))
</script>

{#if names.length > 0}
  <div class="names" role="group" aria-labelledby="names-title">
    <h3 class="eyebrow" id="names-title">Or call it</h3>
    {#each names as name, index (index)}
      <button class="chip" onclick={onceAClick(() => runCommand(`rival${index + 1}`))}>
        <Key name={String(index + 1)} /><span class="truncate">{name}</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  .names {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  h3 {
    width: 100%;
  }

  .chip {
    height: 26px;
    padding-left: 4px;
    cursor: pointer;
  }

  .chip:hover {
    background: var(--hover);
  }
</style>
