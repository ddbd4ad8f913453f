<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore'
  import Copy from '@lucide/svelte/icons/copy'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Trash from '@lucide/svelte/icons/trash-2'
  import type { Project } from '@core/project/model'
  import { projectName } from '@core/project/project-name'
  import { attempt, notices, notify } from '../state/notices.svelte'
  import { deleteProjectForever, duplicateProject, openProject } from '../state/projects'
  import { changeProject, listProjects } from '../storage/project-store'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import { onceAClick } from '../ui/take-focus'
  import { formatTime } from '../ui/time'
  import RenameProjectDialog from './RenameProjectDialog.svelte'

  let projects = $state.raw<Project[]>()
  let shelf = $state<'recent' | 'trash'>('recent')
  let renaming = $state.raw<Project>()
  let deleting = $state.raw<Project>()

  const shown = $derived(
    projects?.filter(({ trashedAt }) => (trashedAt !== undefined) === (shelf === 'trash')),
  )

  async function andRefresh(work?: Promise<void>): Promise<void> {
    await attempt(async () => {
      await work
      projects = await listProjects()
    })
  }
  void andRefresh()

  const putBack = (project: Project): Promise<void> =>
    andRefresh(changeProject(project.id, { trashedAt: undefined }))

  async function trash(project: Project): Promise<void> {
    await changeProject(project.id, { trashedAt: Date.now() })
    notify(`Moved “${projectName(project)}” to the trash.`, { label: 'Undo', run: () => putBack(project) })
  }

  function deleteForever(): void {
    // The notice may still offer to undo the move to the trash.
    notices.show()
    void andRefresh(deleteProjectForever(deleting!))
    deleting = undefined
  }
</script>

<section class="stack" aria-label="Projects">
  <header class="row">
    <h2 class="grow">Projects</h2>
    <Segmented
      label="Which projects"
      options={[
        { value: 'recent', label: 'Recent' },
        { value: 'trash', label: 'Trash' },
      ]}
      bind:value={shelf}
    />
  </header>
  {#if shown?.length}
    <ul class="card">
      {#each shown as project (project.id)}
        {const title = $derived(projectName(project))}
        <li class="row">
          {#if shelf === 'recent'}
            <button class="open grow row" onclick={() => attempt(() => openProject(project.id))}>
              <strong class="grow truncate">{title}</strong>
              <span class="muted small">{formatTime(project.updatedAt)}</span>
            </button>
            <Button
              variant="quiet"
              icon={Pencil}
              label="Rename {title}"
              onclick={() => (renaming = project)}
            />
            <Button
              variant="quiet"
              icon={Copy}
              label="Duplicate {title}"
              onclick={onceAClick(() => andRefresh(duplicateProject(project)))}
            />
            <Button
              variant="quiet"
              icon={Trash}
              label="Move {title} to the trash"
              onclick={onceAClick(() => andRefresh(trash(project)))}
            />
          {:else}
            <strong class="trashed grow truncate">{title}</strong>
            <Button variant="quiet" icon={ArchiveRestore} onclick={onceAClick(() => putBack(project))}>
              Put back
            </Button>
            <Button variant="quiet" icon={Trash} onclick={() => (deleting = project)}>
              Delete for good…
            </Button>
          {/if}
        </li>
      {/each}
    </ul>
  {:else if shown}
    <p class="none muted">
      {shelf === 'trash'
        ? 'The trash is empty.'
        : 'No projects yet. Try the sample, or drop your documents on this window.'}
    </p>
  {/if}
</section>

{#if renaming}
  <RenameProjectDialog
    project={renaming}
    save={(changed) => andRefresh(changeProject(renaming!.id, changed))}
    onclose={() => (renaming = undefined)}
  />
{:else if deleting}
  <Dialog title="Delete “{projectName(deleting)}” for good?" onclose={() => (deleting = undefined)}>
    <p>Its decisions, versions and backups are erased. This cannot be undone.</p>
    {#snippet footer()}
      <Button onclick={() => (deleting = undefined)}>Cancel</Button>
      <Button variant="danger" onclick={deleteForever}>Delete for good</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    overflow: hidden;
  }

  li {
    gap: 2px;
    height: 46px;
    padding-right: 8px;
  }

  li + li {
    border-top: 1px solid var(--border);
  }

  li:hover {
    background: var(--canvas);
  }

  strong {
    font-weight: 560;
  }

  .open,
  .trashed {
    padding: 0 16px;
  }

  .open {
    align-self: stretch;
    border: 0;
    border-radius: var(--radius-large);
    background: none;
    text-align: left;
    cursor: pointer;
  }

  .none {
    padding: 28px;
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius-large);
    text-align: center;
  }
</style>
