<script lang="ts">
  import { untrack } from 'svelte'
  import type { ConceptText } from '@core/taxonomy/edit'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import { selectText } from '../../ui/select-text'
  import type { Workbench } from '../workbench.svelte'
  import { namesakeHint } from './namesake'
  import { Submission } from './submission.svelte'

  let { bench, onclose }: { bench: Workbench; onclose: () => void } = $props()

  const { id, label, synonyms, definition = '', note = '' } = untrack(() => bench.subject!.concept)
  const before = { label, synonyms: synonyms.join('\n'), definition, note }
  const typed = $state({ ...before })
  const submission = new Submission(() => ({ bench, onclose }))

  function save(): void {
    const text: ConceptText = {}
    if (typed.synonyms !== before.synonyms) text.synonyms = typed.synonyms.split('\n')
    for (const field of ['label', 'definition', 'note'] as const) {
      if (typed[field] !== before[field]) text[field] = typed[field]
    }
    if (Object.keys(text).length === 0) onclose()
    else void submission.submit({ type: 'describe', concept: id, text })
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) save()
  }
</script>

<Dialog title="Edit “{label}”" width={520} {onclose} onsubmit={save}>
  <Field
    label="Label"
    hint={namesakeHint(bench.session.hierarchy, typed.label, id)}
    error={submission.message}
  >
    <input bind:value={typed.label} {onkeydown} {@attach selectText} />
  </Field>
  <Field label="Synonyms" hint="One a line.">
    <textarea rows="4" bind:value={typed.synonyms} {onkeydown}></textarea>
  </Field>
  <Field label="Definition"><textarea rows="3" bind:value={typed.definition} {onkeydown}></textarea></Field>
  <Field label="Note"><textarea rows="2" bind:value={typed.note} {onkeydown}></textarea></Field>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary">Save</Button>
  {/snippet}
</Dialog>
