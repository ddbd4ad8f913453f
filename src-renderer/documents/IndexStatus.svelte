<script lang="ts">
  import Button from '../ui/Button.svelte'
  import JobProgress from '../ui/JobProgress.svelte'
  import type { DocumentIndex } from './document-index.svelte'

  /** Stands in for the documents until they have been read. */
  let { index }: { index: DocumentIndex } = $props()
</script>

<div class="stack">
  <JobProgress run={index.run} />
  {#if !index.run.running}<p><Button onclick={() => index.reload()}>Read the documents</Button></p>{/if}
</div>

<style>
  div {
    width: min(480px, 90%);
    margin: auto;
  }

  p {
    text-align: center;
  }
</style>
