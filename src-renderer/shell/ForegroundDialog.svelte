<script lang="ts">
  import { app } from '../state/app.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import JobProgress from '../ui/JobProgress.svelte'

  const run = app.foreground
  const onclose = (): void => run.cancel()
</script>

{#if run.running}
  <Dialog title={app.foregroundTitle} {onclose}><JobProgress {run} /></Dialog>
{:else if run.error}
  <Dialog title="{app.foregroundTitle} did not finish" {onclose} onsubmit={onclose}>
    <JobProgress {run} />
    <p class="muted">Nothing was changed.</p>
    {#snippet footer()}<Button type="submit">Close</Button>{/snippet}
  </Dialog>
{/if}
