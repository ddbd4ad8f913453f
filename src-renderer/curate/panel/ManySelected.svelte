<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { counted, grouped } from '@core/wording'
  import CommandButton from '../../commands/CommandButton.svelte'
  import type { Workbench } from '../workbench.svelte'
  import GroupChoices from './GroupChoices.svelte'
  import Verdicts from './Verdicts.svelte'

  let { bench }: { bench: Workbench } = $props()

  const mostListed = 60
  const captions = {
    move: 'Move under…',
    group: 'Group as…',
    accept: 'Accept',
    reject: 'Reject',
    acceptTopic: 'As topics',
    acceptKind: 'As kinds',
    merge: 'Merge…',
    notConcept: 'Not concepts',
  }
</script>

<div class="stack many">
  <div class="row">
    <h2 class="grow" aria-live="polite">{counted(bench.places.length, 'concept')} selected</h2>
    <CommandButton id="escape" variant="quiet" icon={X} />
  </div>
  <Verdicts {captions} columns={2} />
  <GroupChoices {bench} />
  <p class="small muted">Each is one undo step. You can also drag them onto their new parent.</p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul aria-label="Selected" tabindex="0">
    {#each bench.places.slice(0, mostListed) as { concept }, index (index)}
      <li class="chip"><span class="truncate">{bench.session.hierarchy.label(concept)}</span></li>
    {/each}
    {#if bench.places.length > mostListed}
      <li class="small muted">and {grouped(bench.places.length - mostListed)} more</li>
    {/if}
  </ul>
</div>

<style>
  .many {
    min-height: 0;
    padding: 10px 16px 16px;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }
</style>
