<script lang="ts">
  import { hasDocuments } from '@core/corpus/has-documents'
  import { app } from '../state/app.svelte'
  import { openDocuments } from './open-documents'

  /** The source of a quotation, which opens that document. */
  let { source }: { source: string } = $props()

  const { session } = $derived(app)
</script>

{#if session && hasDocuments(session.project.corpus)}
  <button
    type="button"
    class="link truncate"
    title="Open {source}"
    onclick={() => openDocuments(session, { kind: 'quoted', source })}
  >
    {source}
  </button>
{:else}<span title={source}>{source}</span>{/if}

<style>
  button {
    max-width: 100%;
    vertical-align: top;
  }
</style>
