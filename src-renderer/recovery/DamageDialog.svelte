<script lang="ts">
  import { attempt, notify } from '../state/notices.svelte'
  import { closeProject, openProject } from '../state/projects'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { formatTime } from '../ui/time'
  import { restoreProject, type LostProject } from './lost-projects'
  import LostProjectList from './LostProjectList.svelte'

  let { lost, onclose }: { lost: LostProject; onclose: () => void } = $props()
  let busy = $state(false)

  async function restore(): Promise<void> {
    busy = true
    await attempt(async () => {
      closeProject()
      const id = await restoreProject(lost)
      onclose()
      await openProject(id)
      notify('Restored the project.')
    })
    busy = false
  }
</script>

<Dialog title="“{lost.stored?.metadata.title}” is damaged" width={520} {onclose}>
  <p>A part of it cannot be read from Espalier’s database, which can happen after a fault of the disk.</p>
  {#if lost.found}
    <LostProjectList lost={[lost]} />
    {#if lost.stored && lost.stored.updatedAt > lost.found.archive.project.updatedAt}
      <p class="muted">
        You last changed it at {formatTime(lost.stored.updatedAt)}. The changes since this backup are kept if
        they can still be read.
      </p>
    {/if}
  {:else}
    <p>It has no backup that can be read. If you have saved a project file, open that instead.</p>
  {/if}
  {#snippet footer()}
    <Button onclick={onclose}>{lost.found ? 'Not now' : 'Close'}</Button>
    {#if lost.found}<Button variant="primary" disabled={busy} onclick={restore}>Restore</Button>{/if}
  {/snippet}
</Dialog>
