<script lang="ts">
  import { curatorName, savePreferences } from '../state/preferences.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import { selectText } from '../ui/select-text'

  let { onclose }: { onclose: () => void } = $props()
  let name = $state(curatorName())

  function save(): void {
    savePreferences({ curator: name.trim() })
    onclose()
  }
</script>

<Dialog title="Your name in the log" {onclose} onsubmit={save}>
  <Field
    label="Name"
    hint="It signs your decisions from now on, in every project. Whoever gets a project file from you sees it."
  >
    <input bind:value={name} maxlength="100" {@attach selectText} />
  </Field>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!name.trim()}>Save</Button>
  {/snippet}
</Dialog>
