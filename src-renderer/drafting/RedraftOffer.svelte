<script lang="ts">
  import { undraftedTerms } from '@core/taxonomy/vocabulary'
  import { counted } from '@core/wording'
  import { draft } from '../state/drafting'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import { draftStatusOf } from './draft-status.svelte'

  let { session }: { session: Session } = $props()

  const status = $derived(draftStatusOf(session))
  const waiting = $derived(undraftedTerms(session.hierarchy).length)
  const isOutdated = $derived(
    !!status.outdatedEvidence && status.outdatedEvidence === session.project.evidenceId,
  )
</script>

{#if waiting > 0 || isOutdated}
  <div class="offer" role="status">
    <span class="grow">
      {#if waiting > 0}
        {counted(waiting, 'new term')}
        {waiting === 1 ? 'has' : 'have'} no place yet.
      {:else}
        This draft is from an earlier version of Espalier, and no longer learns from your answers.
      {/if}
      Redrafting keeps every decision.
    </span>
    <Button onclick={() => draft(session)}>
      {waiting === 0 ? 'Redraft' : waiting === 1 ? 'Place it' : 'Place them'}
    </Button>
  </div>
{/if}

<style>
  .offer {
    display: flex;
    flex: none;
    gap: 12px;
    align-items: center;
    padding: 6px 12px;
    background: var(--info-soft);
  }
</style>
