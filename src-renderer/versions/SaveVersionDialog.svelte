<script lang="ts">
  import { untrack } from 'svelte'
  import { attempt, notify } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import { saveVersion } from '../state/versions'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import { selectText } from '../ui/select-text'

  let { session, onclose }: { session: Session; onclose: () => void } = $props()

  let name = $state(untrack(freeName))
  let note = $state('')
  let saving = $state(false)

  function freeName(): string {
    let number = session.versions.length + 1
    while (session.versions.some((version) => version.name === `Version ${number}`)) number++
    return `Version ${number}`
  }

  async function save(): Promise<void> {
    saving = true
    await attempt(async () => {
      await saveVersion(session, name.trim(), note.trim())
      notify(`Saved the version “${name.trim()}”.`)
      onclose()
    })
    saving = false
  }
</script>

<Dialog title="Save a version" {onclose} onsubmit={save}>
  <Field label="Name"><input bind:value={name} maxlength="200" {@attach selectText} /></Field>
  <Field label="Note" hint="The settings of the present draft are kept with it.">
    <textarea bind:value={note} rows="3" placeholder="What is done, and what is left"></textarea>
  </Field>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={saving || !name.trim()}>Save</Button>
  {/snippet}
</Dialog>
