<script lang="ts">
  import { agreementOf } from '@core/review/agreement'
  import { heirOf } from '@core/taxonomy/gate'
  import type { Verdict } from '@core/taxonomy/verdict'
  import { counted, grouped } from '@core/wording'
  import { app } from '../state/app.svelte'
  import type { Session } from '../state/session.svelte'

  let { session, verdicts }: { session: Session; verdicts: Verdict[] } = $props()

  const { shared, unanimous, alpha } = $derived(agreementOf(verdicts))
  const commented = $derived(verdicts.filter(({ comment }) => comment))
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<aside class="card stack" aria-label="Agreement and comments" tabindex="0">
  <h2 class="eyebrow">Agreement</h2>
  {#if shared === 0}
    <p class="muted">It shows once two reviewers have answered the same question.</p>
  {:else}
    <p>
      The same answer on <strong>{grouped(unanimous)} of {counted(shared, 'link')}</strong> that several reviewers
      judged.
    </p>
    {#if alpha !== undefined}
      <p>
        Krippendorff’s alpha: <strong>{alpha.toFixed(2)}</strong><br />
        <span class="muted small">
          1 is full agreement, and 0 no more than chance. From 0.8, it is usually called reliable.
        </span>
      </p>
    {/if}
  {/if}
  {#if commented.length > 0}<h2 class="eyebrow comments">{counted(commented.length, 'comment')}</h2>{/if}
  {#each commented as { id, child, reviewer, comment } (id)}
    {const concept = $derived(heirOf(session.hierarchy, child))}
    <div>
      {#if concept && session.hierarchy.concepts.has(concept)}
        <button class="link" onclick={() => app.jumpTo(concept)}>{session.hierarchy.label(child)}</button>
      {:else}{session.hierarchy.label(child)}{/if}
      <span class="muted small">· {reviewer}</span>
      <p>{comment}</p>
    </div>
  {/each}
</aside>

<style>
  aside {
    flex: none;
    gap: 8px;
    width: 300px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  .comments {
    margin-top: 12px;
  }
</style>
