<script lang="ts">
  import { untrack } from 'svelte'
  import { preferences } from '../../state/preferences.svelte'
  import NextStep from '../NextStep.svelte'
  import type { Workbench } from '../workbench.svelte'
  import FamilyList from './FamilyList.svelte'
  import FamilySheet from './FamilySheet.svelte'

  let { bench }: { bench: Workbench } = $props()
  const { families } = $derived(bench)

  // Its parent may be merged or deleted, and a re-ranking may bring new proposals once all were decided.
  $effect(() => {
    const { family, left } = families
    const isGone = family?.parent !== undefined && !bench.session.hierarchy.concepts.has(family.parent)
    if (isGone || (!family && left > 0)) untrack(() => families.step(1))
  })
</script>

<section class="side-pane" aria-label="Families" style:width="{preferences.listWidth - 40}px">
  <FamilyList {bench} />
</section>
<section class="sheet" aria-label="Family">
  {#if families.family}<FamilySheet {bench} family={families.family} />{:else}<NextStep {bench} />{/if}
</section>

<style>
  .side-pane {
    border-right: 1px solid var(--border);
    background: var(--canvas);
  }

  .sheet {
    display: flex;
    flex: 1;
    flex-direction: column;
    background: var(--surface);
    contain: strict;
    container-type: inline-size;
  }
</style>
