<script lang="ts">
  import { untrack } from 'svelte'
  import type { Backup } from '@core/bridge/bridge'
  import { projectName } from '@core/project/project-name'
  import { runInForeground } from '../state/foreground'
  import { attempt } from '../state/notices.svelte'
  import { openProject } from '../state/projects'
  import type { Session } from '../state/session.svelte'
  import { listProjects } from '../storage/project-store'
  import Badge from '../ui/Badge.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import { formatTime } from '../ui/time'
  import { addCopy } from './lost-projects'

  let { session, onclose }: { session?: Session; onclose: () => void } = $props()
  let chosenId = $state(untrack(() => session?.project.id))
  let backups = $state.raw<Backup[]>()
  let titles = $state.raw<[id: string, title: string][]>([])
  const shown = $derived(backups?.filter(({ projectId }) => projectId === chosenId))

  void attempt(async () => {
    const [all, projects] = await Promise.all([window.espalier.listBackups(), listProjects()])
    const titleOf = (id: string): string | undefined => {
      const project = projects.find((each) => each.id === id)
      if (!project) return all.find(({ projectId }) => projectId === id)?.title
      const name = projectName(project)
      const hasNamesake = projects.some((other) => other !== project && projectName(other) === name)
      return hasNamesake ? `${name}, begun ${formatTime(project.createdAt)}` : name
    }
    const ids = new Set([...(chosenId ? [chosenId] : []), ...all.map(({ projectId }) => projectId)])
    titles = Array.from(ids, (id) => [id, titleOf(id) ?? 'Untitled'])
    chosenId ??= all[0]?.projectId
    backups = all
  })

  async function openCopy({ projectId, savedAt }: Backup): Promise<void> {
    const files = await window.espalier.backupFiles(projectId, savedAt)
    const archive = await runInForeground('Opening the backup', 'readBackup', { files })
    if (archive) await openProject(await addCopy(archive, savedAt))
  }
</script>

<Dialog title="Backups" width={600} {onclose}>
  <p class="muted">
    Espalier makes them as you work. A backup opens as a separate project, and changes no other.
  </p>
  {#if titles.length > 0}
    <Field label="Project">
      <select bind:value={chosenId}>
        {#each titles as [id, title] (id)}<option value={id}>{title}</option>{/each}
      </select>
    </Field>
  {/if}
  {#each shown ?? [] as backup (backup.savedAt)}
    <div class="row">
      <span class="grow truncate" title={backup.lastStep}>
        {formatTime(backup.savedAt)}
        {#if backup.lastStep}<span class="small muted">· {backup.lastStep}</span>{/if}
      </span>
      {#if backup.kept}<Badge tone="info">Kept after a fault</Badge>{/if}
      <Button onclick={() => attempt(() => openCopy(backup))}>Open a copy</Button>
    </div>
  {:else}
    {#if shown}<p>There is none yet. The first is made a few seconds after a change.</p>{/if}
  {/each}
  {#snippet footer()}<Button onclick={onclose}>Close</Button>{/snippet}
</Dialog>
