<script lang="ts">
  import { groupBy } from '@core/order'
  import { describeVerdict } from '@core/review/disputes'
  import type { Verdict } from '@core/taxonomy/verdict'
  import type { Session } from '../state/session.svelte'

  let { session, verdicts }: { session: Session; verdicts: Verdict[] } = $props()

  /** A move is stored as leaving one parent and taking another, which reads as one thing. */
  function wordsOf(own: Verdict[]): string {
    const told = own.filter(
      (verdict) =>
        verdict.answer ||
        !own.some(({ answer, parent }) => answer === 'yes' && parent === verdict.betterParent),
    )
    return told.map((verdict) => describeVerdict(session.hierarchy, verdict)).join(' ')
  }
</script>

<dl>
  {#each groupBy(verdicts, ({ reviewer }) => reviewer) as [reviewer, own] (reviewer)}
    <dt>{reviewer}</dt>
    <dd>
      {wordsOf(own)}
      {#each own as { id, comment } (id)}{#if comment}<q class="muted">{comment}</q>{/if}{/each}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(35%) 1fr;
    gap: 8px 14px;
    margin: 0;
    overflow-wrap: anywhere;
  }

  dt {
    font-weight: 600;
  }

  dd {
    margin: 0;
  }

  q {
    display: block;
    white-space: pre-line;
  }
</style>
