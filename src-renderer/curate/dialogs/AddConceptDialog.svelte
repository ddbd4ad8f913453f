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
  let parent = $state(
    untrack(() => {
      if (bench.mode === 'top') return bench.top.parent
      return bench.mode === 'families' ? bench.families.family?.parent : subject?.concept.id
    }),
  )
  const places = [...new Set([subject?.concept.id, subject?.link?.parent, untrack(() => parent)])].filter(
    (id) => id !== undefined,
  )
  let heading = $state(untrack(() => bench.mode === 'top'))
</script>

<Dialog
  title="Add a concept"
  {onclose}
  onsubmit={() => submission.submit({ type: 'add', label, parent, heading })}
>
  <Field label="Label" hint={namesakeHint(bench.session.hierarchy, label)} error={submission.message}>
    <input bind:value={label} />
  </Field>
  <Field label="Place">
    <select bind:value={parent}>
      {#each places as id (id)}<option value={id}>Under {bench.session.hierarchy.label(id)}</option>{/each}
      <option value={undefined}>As a top concept</option>
    </select>
  </Field>
  {#if bench.review.queue.length > 0}
    <label class="row">
      <input type="checkbox" bind:checked={heading} />It is a heading: sort undecided terms into it
    </label>
  {/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!label.trim()}>Add</Button>
  {/snippet}
</Dialog>
