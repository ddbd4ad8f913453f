<script lang="ts">
  import { untrack } from 'svelte'
  import type { Backup } from '@core/bridge/bridge'
  import { runInForeground } from '../state/foreground'
  import { attempt } from '../state/notices.svelte'
  import { openProject } from '../state/projects'
  import type { Session } from '../state/session.svelte'
  import { addArchive } from '../storage/archive'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { formatTime } from '../ui/time'

  let { session, onclose }: { session: Session; onclose: () => void } = $props()
  const id = untrack(() => session.project.id)
  let backups = $state.raw<Backup[]>()

  void attempt(async () => {
    backups = (await window.espalier.listBackups()).filter(({ projectId }) => projectId === id)
  })

  async function openCopy({ file, savedAt }: Backup): Promise<void> {
    const archive = await runInForeground('Opening the backup', 'readProject', { file })
    if (!archive) return
    const { metadata } = archive.project
    const title = `${metadata.title} (backup of ${formatTime(savedAt)})`
    const project = { ...archive.project, metadata: { ...metadata, title }, trashedAt: undefined }
    await openProject(await addArchive({ ...archive, project }))
  }
</script>

<Dialog title="Backups of this project" {onclose}>
  <p class="muted">
    Espalier makes them as you work. A backup opens as a separate project, and this one stays as it is.
  </p>
  {#each backups ?? [] as backup (backup.savedAt)}
    <div class="row">
      <span class="grow">{formatTime(backup.savedAt)}</span>
      <Button onclick={() => attempt(() => openCopy(backup))}>Open a copy</Button>
    </div>
  {:else}
    {#if backups}<p>There is none yet. The first is made a few seconds after a change.</p>{/if}
  {/each}
  {#snippet footer()}<Button onclick={onclose}>Close</Button>{/snippet}
</Dialog>
