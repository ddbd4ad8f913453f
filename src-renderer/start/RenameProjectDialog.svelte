<script lang="ts">
  import { untrack } from 'svelte'
  import type { Project } from '@core/project/model'
  import { attempt } from '../state/notices.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import { selectText } from '../ui/select-text'

  interface Props {
    project: Project
    save: (changed: Partial<Project>) => Promise<void>
    onclose: () => void
  }

  let { project, save, onclose }: Props = $props()
  let title = $state(untrack(() => project.metadata.title))

  async function rename(): Promise<void> {
    await save({ metadata: { ...project.metadata, title: title.trim() }, copyNote: undefined })
    onclose()
  }
</script>

<Dialog title="Rename the project" {onclose} onsubmit={() => attempt(rename)}>
  <Field label="Name" hint="It is also the title of the exported taxonomy.">
    <input bind:value={title} {@attach selectText} />
  </Field>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!title.trim()}>Rename</Button>
  {/snippet}
</Dialog>
