<script lang="ts">
  import { JobRun } from '../state/job-run.svelte'
  import { attempt } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import { termSourcesOf } from './term-sources.svelte'

  let { session, onclose }: { session: Session; onclose: () => void } = $props()

  const run = new JobRun()
  let text = $state('')

  async function onsubmit(): Promise<void> {
    const sources = termSourcesOf(session)
    const read = await run.run('readTerms', { text })
    if (!read) return
    onclose()
    await attempt(() => sources.addRead(read))
  }
</script>

<Dialog title="Type or paste terms" width={520} {onclose} {onsubmit}>
  <Field
    label="Terms, one a line"
    hint="Or paste the columns “label” and “synonyms” from a spreadsheet, with their headings."
    error={run.error}
  >
    <textarea rows="12" bind:value={text}></textarea>
  </Field>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!text.trim() || run.running}>Add terms</Button>
  {/snippet}
</Dialog>
