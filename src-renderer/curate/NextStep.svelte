<script lang="ts">
  import CheckCheck from '@lucide/svelte/icons/check-check'
  import { counted } from '@core/wording'
  import CommandButton from '../commands/CommandButton.svelte'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import type { Workbench } from './workbench.svelte'

  let { bench }: { bench: Workbench } = $props()
  const { queue, contradicted } = $derived(bench.review)
</script>

{#if queue.length > 0}
  <EmptyState icon={CheckCheck} title="That part is done" text="{counted(queue.length, 'question')} to go.">
    <CommandButton id="reviewAll" variant="primary">Review everything</CommandButton>
  </EmptyState>
{:else if contradicted.length > 0}
  <EmptyState
    icon={CheckCheck}
    title="Every link is decided"
    text="The documents speak against {counted(contradicted.length, 'imported link')}."
  >
    <Button variant="primary" onclick={() => bench.showOnly({ kind: 'contradicted' })}>Review them</Button>
  </EmptyState>
{:else}
  <EmptyState
    icon={CheckCheck}
    title="Every link is decided"
    text="Run the checks, save a version and export. Select any concept to edit it."
  >
    <CommandButton id="show-checks">Checks</CommandButton>
    <CommandButton id="saveVersion">Save a version</CommandButton>
    <CommandButton id="export" variant="primary">Export…</CommandButton>
  </EmptyState>
{/if}
