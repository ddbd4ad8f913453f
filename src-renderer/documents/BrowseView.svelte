<script lang="ts">
  import type { Session } from '../state/session.svelte'
  import ConceptFilter from './ConceptFilter.svelte'
  import { documentIndexOf } from './document-index.svelte'
  import DocumentBrowser from './DocumentBrowser.svelte'
  import { documentsViewOf } from './documents-view.svelte'

  let { session }: { session: Session } = $props()

  const view = $derived(documentsViewOf(session))
  const { rollUp } = $derived(documentIndexOf(session))
</script>

<div class="card">
  {#if rollUp && session.hierarchy.concepts.size > 0}<ConceptFilter {session} {rollUp} bind:scope={view.scope} />{/if}
  <DocumentBrowser {session} bind:scope={view.scope} />
</div>

<style>
  .card {
    display: flex;
    flex: 1;
    min-height: 280px;
    padding: 0;
    overflow: hidden;
  }
</style>
