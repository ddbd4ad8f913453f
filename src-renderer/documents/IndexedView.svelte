<script lang="ts">
  import { onMount } from 'svelte'
  import { counted } from '@core/wording'
  import type { Session } from '../state/session.svelte'
  import Callout from '../ui/Callout.svelte'
  import ConceptFilter from './ConceptFilter.svelte'
  import CoverageView from './CoverageView.svelte'
  import { documentIndexOf } from './document-index.svelte'
  import DocumentBrowser from './DocumentBrowser.svelte'
  import { documentsViewOf } from './documents-view.svelte'

  interface Props {
    session: Session
    tab: 'browse' | 'coverage'
    /** How many files have moved or changed. */
    troubled: number
  }

  /** The views that rest on the index of the documents. */
  let { session, tab, troubled }: Props = $props()

  const view = $derived(documentsViewOf(session))
  const index = $derived(documentIndexOf(session))
  const { rollUp } = $derived(index)

  onMount(() => index.refresh())
</script>

{#if troubled > 0}
  <Callout tone="warning">
    {counted(troubled, 'file has', 'files have')} moved or changed.
    <button class="link" onclick={() => (view.tab = 'files')}>Show the files</button>
  </Callout>
{:else if rollUp && index.run.error}
  <Callout tone="danger">
    The counts may be out of date. {index.run.error}
    <button class="link" onclick={() => index.reload()}>Try again</button>
  </Callout>
{/if}
{#if tab === 'coverage'}
  <CoverageView {session} />
{:else}
  <div class="card">
    {#if rollUp && session.hierarchy.concepts.size > 0}<ConceptFilter
        {session}
        {rollUp}
        bind:scope={view.scope}
      />{/if}
    <DocumentBrowser {session} bind:scope={view.scope} />
  </div>
{/if}

<style>
  .card {
    display: flex;
    flex: 1;
    min-height: 280px;
    padding: 0;
    overflow: hidden;
  }
</style>
