<script lang="ts">
  import type { ConceptId } from '@core/taxonomy/model'
  import { app } from '../state/app.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'

  /** Jumps to a concept from a line about the past, if the concept is still there. */
  let { session, concept, describedBy }: { session: Session; concept?: ConceptId; describedBy: string } =
    $props()
</script>

{#if concept && session.hierarchy.concepts.has(concept)}
  <Button variant="quiet" aria-describedby={describedBy} onclick={() => app.jumpTo(concept)}>Show</Button>
{/if}
