<script lang="ts">
  import { untrack } from 'svelte'
  import type { Edit } from '@core/taxonomy/edit'
  import type { ConceptId } from '@core/taxonomy/model'
  import { firstOf } from '@core/wording'
  import { JobRun } from '../../state/job-run.svelte'
  import Button from '../../ui/Button.svelte'
  import Callout from '../../ui/Callout.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import JobProgress from '../../ui/JobProgress.svelte'
  import Segmented from '../../ui/Segmented.svelte'
  import { takeFocus } from '../../ui/take-focus'
  import { groupJobInput } from '../group-job'
  import type { Workbench } from '../workbench.svelte'
  import { Submission } from './submission.svelte'

  let { bench, onclose }: { bench: Workbench; onclose: () => void } = $props()

  const { session, subject } = untrack(() => bench)
  const { id, heading } = subject!.concept
  const name = session.hierarchy.label(id)
  const submission = new Submission(() => ({ bench, onclose }))
  const run = new JobRun()
  const counts = ['Best', '2', '3', '4', '5', '6', '8'].map((label) => ({ value: label, label }))
  let count = $state('Best')
  let parts = $state<{ label: string; otherNames: string[]; members: ConceptId[] }[]>([])
  const canSplit = $derived(!run.running && parts.length > 1 && parts.every(({ label }) => label.trim()))

  $effect(() => {
    const wanted = Number(count) || undefined
    void untrack(
      async () =>
        (parts =
          (await run.run('splitGroup', { ...(await groupJobInput(session)), id, parts: wanted })) ?? parts),
    )
    return () => run.cancel()
  })

  function split(isBelow: boolean): void {
    const chosen = parts.map(({ label, members }) => ({ label, members: [...members] }))
    const edit: Edit = { type: 'split', concept: id, parts: chosen, below: isBelow }
    if (canSplit) void submission.submit(edit)
  }
</script>

<Dialog title="Split “{name}”" width={820} {onclose} onsubmit={() => split(true)}>
  <div class="row">
    <span>Parts</span><Segmented label="Number of parts" options={counts} bind:value={count} />
  </div>
  {#if run.running || run.error}<JobProgress {run} />
  {:else if parts.length === 1}<p class="muted" role="status">It has too few members to split.</p>
  {:else}
    {#each parts as part, index (index)}
      <div class="part">
        <input
          aria-label="Name of part {index + 1}"
          list="names-{index}"
          bind:value={part.label}
          {@attach index === 0 && takeFocus}
        />
        <datalist id="names-{index}">
          {#each part.otherNames as other (other)}<option value={other}></option>{/each}
        </datalist>
        <p class="small muted">
          {firstOf(
            part.members.map((member) => session.hierarchy.label(member)),
            14,
            ' · ',
          )}
        </p>
      </div>
    {/each}
  {/if}
  {#if submission.message}<Callout tone="danger">{submission.message}</Callout>{/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    {#if heading}<Button disabled={!canSplit} onclick={() => split(false)}>Replace the group</Button>{/if}
    <Button type="submit" variant="primary" disabled={!canSplit}>Make them its subgroups</Button>
  {/snippet}
</Dialog>

<style>
  .part {
    display: grid;
    grid-template-columns: 300px 1fr;
    align-items: baseline;
    gap: 12px;
  }

  input {
    font-weight: 600;
  }

  input::-webkit-calendar-picker-indicator {
    opacity: 0.4;
  }
</style>
