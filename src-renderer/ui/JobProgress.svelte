<script lang="ts">
  import { percent } from '@core/wording'
  import type { JobRun } from '../state/job-run.svelte'
  import Button from './Button.svelte'
  import Callout from './Callout.svelte'

  /** Shows the run's progress with Cancel while it runs, and its error if it fails. */
  let { run }: { run: JobRun } = $props()

  function timeLeft(seconds: number): string {
    if (seconds < 90) return `${Math.ceil(seconds)} s left`
    return `about ${Math.round(seconds / 60)} min left`
  }
</script>

{#if run.progress}
  {const { stage, share, secondsLeft } = $derived(run.progress)}
  <div class="row job">
    <div class="grow">
      <p class="row">
        <span class="grow truncate">{stage}…</span>
        <span class="muted small number">
          {share === undefined ? '' : percent(share)}{secondsLeft ? ` · ${timeLeft(secondsLeft)}` : ''}
        </span>
      </p>
      <progress aria-label={stage} value={share ?? 0}></progress>
    </div>
    <Button onclick={() => run.cancel()}>Cancel</Button>
  </div>
{:else if run.error}
  <Callout tone="danger">{run.error}</Callout>
{/if}

<style>
  .job {
    gap: 16px;
  }

  progress {
    margin-top: 6px;
  }
</style>
