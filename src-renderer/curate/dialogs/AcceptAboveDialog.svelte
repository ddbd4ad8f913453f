<script lang="ts">
  import { max } from 'd3-array'
  import { untrack } from 'svelte'
  import { counted, grouped } from '@core/wording'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import type { Workbench } from '../workbench.svelte'
  import { Submission } from './submission.svelte'

  let { bench, onclose }: { bench: Workbench; onclose: () => void } = $props()

  const submission = new Submission(() => ({ bench, onclose }))
  const best = untrack(() => max(bench.review.queue, ({ link }) => link?.confidence) ?? 0)
  let percentage = $state(Math.max(50, Math.min(90, 10 * Math.floor(10 * best))))
  const confidence = $derived(percentage / 100)
  const chances = $derived(
    bench.review.queue.map(({ link }) => link?.confidence ?? 0).filter((each) => each >= confidence),
  )
  const wrong = $derived(Math.round(chances.reduce((sum, chance) => sum + 1 - chance, 0)))
</script>

<Dialog
  title="Accept all above a confidence"
  {onclose}
  onsubmit={() => submission.submit({ type: 'acceptAbove', confidence })}
>
  <Field label="Confidence of {percentage}% or more" error={submission.message}>
    <input type="range" min="1" max="99" bind:value={percentage} />
  </Field>
  <p role="status">
    {#if chances.length === 0}No link is that likely.{:else}
      This accepts {counted(chances.length, 'link')}, of which about {grouped(wrong)}
      {wrong === 1 ? 'is' : 'are'} expected to be wrong.{/if}
  </p>
  <p class="small muted">It is one undo step. Links accepted in bulk stand, but do not teach the drafter.</p>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={chances.length === 0}>
      Accept {counted(chances.length, 'link')}
    </Button>
  {/snippet}
</Dialog>
