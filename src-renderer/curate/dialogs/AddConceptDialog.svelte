<script lang="ts">
  import { untrack } from 'svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import type { Workbench } from '../workbench.svelte'
  import { namesakeHint } from './namesake'
  import { Submission } from './submission.svelte'

  let { bench, onclose }: { bench: Workbench; onclose: () => void } = $props()

  const subject = untrack(() => bench.subject)
  const submission = new Submission(() => ({ bench, onclose }))
  let label = $state('')
  let parent = $state(subject?.concept.id)
</script>

<Dialog title="Add a concept" {onclose} onsubmit={() => submission.submit({ type: 'add', label, parent })}>
  <Field label="Label" hint={namesakeHint(bench.session.hierarchy, label)} error={submission.message}>
    <input bind:value={label} />
  </Field>
  <Field label="Place">
    <select bind:value={parent}>
      {#if subject}<option value={subject.concept.id}>Under {subject.concept.label}</option>{/if}
      {#if subject?.link}<option value={subject.link.parent}>
          Under {bench.session.hierarchy.label(subject.link.parent)}
        </option>{/if}
      <option value={undefined}>As a top concept</option>
    </select>
  </Field>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!label.trim()}>Add</Button>
  {/snippet}
</Dialog>
