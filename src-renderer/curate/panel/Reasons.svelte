<script lang="ts">
  import type { Concept, ConceptId } from '@core/taxonomy/model'
  import type { Session } from '../../state/session.svelte'
  import { explanationsOf } from '../explanations.svelte'
  import QuoteView from './QuoteView.svelte'

  let { session, child, parent }: { session: Session; child: Concept; parent: ConceptId } = $props()
  const { reasons, sentences } = $derived(explanationsOf(session).explain(child, parent))
</script>

{#if reasons.length + sentences.length > 0}
  <div class="stack reasons" role="group" aria-label="Evidence">
    <h3 class="eyebrow truncate">Evidence for {session.hierarchy.label(parent)}</h3>
    {#if reasons.length > 0}
      <ul>
        {#each reasons as reason, index (index)}<li>{reason}</li>{/each}
      </ul>
    {/if}
    {#each sentences as quote, index (index)}<QuoteView {quote} />{/each}
  </div>
{/if}

<style>
  .reasons {
    gap: 6px;
  }

  ul {
    margin: 0;
    padding-left: 16px;
  }

  li::marker {
    color: var(--border-strong);
  }
</style>
