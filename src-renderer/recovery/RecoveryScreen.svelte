<script lang="ts">
  import { untrack } from 'svelte'
  import { counted } from '@core/wording'
  import { attempt, notify } from '../state/notices.svelte'
  import Button from '../ui/Button.svelte'
  import Callout from '../ui/Callout.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Logo from '../ui/Logo.svelte'
  import { restoreProject, type LostProject } from './lost-projects'
  import LostProjectList from './LostProjectList.svelte'

  interface Props {
    lost: LostProject[]
    /** Why the database would not open, if it would not. */
    failure?: string
    ondone: () => void
  }

  const { lost: lostAtFirst, failure, ondone }: Props = $props()
  let lost = $state.raw(untrack(() => lostAtFirst))
  let busy = $state(false)
  let discarding = $state(false)
  const restorable = $derived(lost.filter(({ found }) => found))
  const missing = $derived(lost.filter(({ fault }) => fault === 'missing'))

  async function finishWith(work: () => Promise<void>): Promise<void> {
    busy = true
    await attempt(() => work().then(ondone))
    busy = false
  }

  async function restore(): Promise<void> {
    const news = `Restored ${counted(restorable.length, 'project')}.`
    for (const project of restorable) {
      await restoreProject(project)
      // If a later one fails, trying again must not add this one twice.
      lost = lost.filter((other) => other !== project)
    }
    notify(news)
  }

  async function startAnew(): Promise<void> {
    await window.espalier.setDatabaseAside()
    // This page is still tied to the storage that has just gone.
    location.reload()
  }

  async function discard(): Promise<void> {
    discarding = false
    for (const { id } of lost) await window.espalier.deleteCopies(id)
  }
</script>

<main class="stack">
  <header class="row">
    <Logo size={36} />
    <h1>{failure === undefined ? 'Some of your work is missing' : 'Your projects could not be opened'}</h1>
  </header>
  {#if failure === undefined}
    <p class="muted">
      These backups hold work that Espalier’s database has lost, which can happen after a fault of the disk.
      If you do not restore them now, they stay under File › Backups.
    </p>
  {:else}
    <Callout tone="danger">The database would not open: {failure}</Callout>
    <p class="muted">
      If the disk is full, free some space and try again. Otherwise go on with a new database: a copy of the
      old one is kept. {lost.length === 0
        ? 'There are no backups to restore.'
        : 'You can then restore these backups.'}
    </p>
  {/if}

  {#if lost.length > 0}<LostProjectList {lost} />{/if}

  <div class="row">
    {#if failure === undefined}
      {#if restorable.length > 0}
        <Button variant="primary" disabled={busy} onclick={() => finishWith(restore)}>
          Restore {counted(restorable.length, 'project')}
        </Button>
      {/if}
      <Button disabled={busy} onclick={ondone}>Not now</Button>
      <span class="grow"></span>
      {#if missing.length === lost.length}
        <Button variant="quiet" disabled={busy} onclick={() => (discarding = true)}>
          Delete these backups…
        </Button>
      {/if}
    {:else}
      <Button variant="primary" onclick={() => location.reload()}>Try again</Button>
      <Button onclick={() => attempt(startAnew)}>Start a new database</Button>
    {/if}
  </div>
</main>

{#if discarding}
  <Dialog
    title="Delete the backups of {counted(lost.length, 'project')}?"
    onclose={() => (discarding = false)}
  >
    <p>They are the only copies that Espalier has. This cannot be undone.</p>
    {#snippet footer()}
      <Button onclick={() => (discarding = false)}>Cancel</Button>
      <Button variant="danger" onclick={() => finishWith(discard)}>Delete for good</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  main {
    gap: 16px;
    height: 100vh;
    padding: min(16vh, 140px) max(24px, 50% - 300px) 32px;
    overflow-y: auto;
  }

  header {
    gap: 12px;
  }
</style>
