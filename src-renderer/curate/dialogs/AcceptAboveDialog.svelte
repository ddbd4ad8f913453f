<script lang="ts">
  import { max } from 'd3-array'
  import { untrack } from 'svelte'
  import { linksAbove } from '@core/taxonomy/bulk-edits'
  import { counted, grouped } from '@core/wording'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import type { Workbench } from '../workbench.svelte'
  import { Submission } from './submission.svelte'

  let { bench, onclose }: { bench: Workbench; onclose: () => void } = $props()

  const submission = new Submission(() => ({ bench, onclose }))
  /** Only the queue has a filter. */
  const among = untrack(() =>
    bench.mode === 'queue' && bench.filter.kind !== 'all'
      ? bench.queue.map(({ concept }) => concept)
      : undefined,
  )
  const chancesAbove = (confidence: number): number[] =>
    linksAbove(bench.session.hierarchy, { confidence, among }).map((link) => link.confidence!)
  let percentage = $state(Math.max(50, Math.min(90, 10 * Math.floor(10 * (max(chancesAbove(0)) ?? 0)))))
  const confidence = $derived(percentage / 100)
  const chances = $derived(chancesAbove(confidence))
  const wrong = $derived(Math.round(chances.reduce((sum, chance) => sum + 1 - chance, 0)))
</script>

<Dialog
  title="Accept all that are likely enough"
  {onclose}
  onsubmit={() => submission.submit({ type: 'acceptAbove', confidence, among })}
>
  <Field label="{percentage}% likely or more" error={submission.message}>
    <input type="range" min="1" max="99" bind:value={percentage} />
  </Field>
  <p role="status">
    {#if chances.length === 0}No link is that likely.{:else}
      This accepts {counted(chances.length, 'link')}, of which about {grouped(wrong)}
      {wrong === 1 ? 'is' : 'are'} expected to be wrong.{/if}
  </p>
  <p class="small muted">
    {among ? 'Only the links that the queue’s filter shows are accepted.' : ''} It is one undo step. Links accepted
    in bulk stand, but do not teach the drafter.
  </p>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={chances.length === 0}>
      Accept {counted(chances.length, 'link')}
    </Button>
  {/snippet}
</Dialog>
