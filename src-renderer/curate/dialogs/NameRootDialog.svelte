<script lang="ts">
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import type { Workbench } from '../workbench.svelte'
  import { Submission } from './submission.svelte'

  let { bench, onclose }: { bench: Workbench; onclose: () => void } = $props()

  const submission = new Submission(() => ({ bench, onclose }))
  let label = $state('')
</script>

<Dialog
  title="Name the root"
  {onclose}
  onsubmit={() => label.trim() && submission.submit({ type: 'nameRoot', label })}
>
  <Field
    label="What is all of this about?"
    hint="The top level goes under it. It may be one of your terms, or a new name."
    error={submission.message}
  >
    <input bind:value={label} />
  </Field>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!label.trim()}>Make it the root</Button>
  {/snippet}
</Dialog>
