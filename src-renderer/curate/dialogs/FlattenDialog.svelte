<script lang="ts">
  import { untrack } from 'svelte'
  import { levelCount, liftsFor } from '@core/taxonomy/levels'
  import { counted } from '@core/wording'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import type { Workbench } from '../workbench.svelte'
  import { Submission } from './submission.svelte'

  let { bench, onclose }: { bench: Workbench; onclose: () => void } = $props()

  const { session, top } = untrack(() => bench)
  const submission = new Submission(() => ({ bench, onclose }))
  const present = levelCount(session.hierarchy)
  let levels = $state(present > 3 ? 3 : 2)
  const lifted = $derived(liftsFor(session.hierarchy, levels).size)
</script>

<Dialog
  title="Flatten to fewer levels"
  {onclose}
  onsubmit={() => lifted > 0 && submission.submit({ type: 'flatten', levels })}
>
  <Field
    label="{levels} levels{top.parent === undefined ? '' : ' below the root'}"
    error={submission.message}
  >
    <input type="range" min="2" max={Math.max(2, present)} bind:value={levels} />
  </Field>
  <p role="status">
    It has {counted(present, 'level')} now.
    {#if lifted > 0}This lifts {counted(lifted, 'concept')}, each within its own branch.{/if}
  </p>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={lifted === 0}>Flatten</Button>
  {/snippet}
</Dialog>
