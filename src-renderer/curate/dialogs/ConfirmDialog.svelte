<script lang="ts">
  import { untrack } from 'svelte'
  import type { Edit } from '@core/taxonomy/edit'
  import Button from '../../ui/Button.svelte'
  import Callout from '../../ui/Callout.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { deleteEdit, nameOfAll } from '../edits'
  import type { Workbench } from '../workbench.svelte'
  import { consequencesOf } from './consequences'
  import { Submission } from './submission.svelte'

  interface Props {
    purpose: 'delete' | 'swap'
    bench: Workbench
    onclose: () => void
  }

  let { purpose, bench, onclose }: Props = $props()

  const submission = new Submission(() => ({ bench, onclose }))
  const { title, edit, always, verb } = untrack(() => {
    const { places, session } = bench
    const name = nameOfAll(session.hierarchy, places)
    if (purpose === 'delete') {
      const always = 'What is deleted does not come back in a later draft. Undo brings it back.'
      return { title: `Delete ${name}?`, edit: deleteEdit(places), always, verb: 'Delete' }
    }
    const edit: Edit = { type: 'swap', child: places[0].concept, parent: places[0].parent! }
    const parent = `“${session.hierarchy.label(edit.parent)}”`
    const always = `${parent} goes under ${name}. Each keeps its other children.`
    return { title: `Swap ${name} and ${parent}?`, edit, always, verb: 'Swap' }
  })
  const consequences = $derived(consequencesOf(bench.session.hierarchy, edit))
</script>

<Dialog {title} {onclose} onsubmit={() => submission.submit(edit)}>
  {#each consequences as sentence, index (index)}<p>{sentence}</p>{/each}
  <p class="muted">{always}</p>
  {#if submission.message}<Callout tone="danger">{submission.message}</Callout>{/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" autofocus>{verb}</Button>
  {/snippet}
</Dialog>
