<!-- Opens the database, and shows the app only once nothing stands in the way. -->
<script lang="ts">
  import CircleArrowUp from '@lucide/svelte/icons/circle-arrow-up'
  import type { Snippet } from 'svelte'
  import { messageOf } from '@core/input-error'
  import type { Project } from '@core/project/model'
  import { app } from '../state/app.svelte'
  import { attempt } from '../state/notices.svelte'
  import { NewerDatabaseError, onDatabaseClosed, openDatabase } from '../storage/database'
  import { migrateAll } from '../storage/format-1'
  import { listProjects } from '../storage/project-store'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import { finishBackups, keepBackups } from './backup-keeper'
  import { damage } from './damage.svelte'
  import DamageDialog from './DamageDialog.svelte'
  import { findLostProjects, type LostProject } from './lost-projects'
  import RecoveryScreen from './RecoveryScreen.svelte'

  type Stage =
    | { name: 'opening' | 'migrating' | 'ready' }
    | { name: 'newer'; message: string }
    | { name: 'recovering'; lost: LostProject[]; failure?: string }

  /** In milliseconds. */
  const noticeableWait = 500

  let { children }: { children: Snippet } = $props()
  let stage = $state.raw<Stage>({ name: 'opening' })
  let closed = $state(false)
  let closing = $state(false)
  const reload = (): void => location.reload()

  async function open(): Promise<void> {
    let projects: Project[] = []
    let failure: string | undefined
    try {
      await window.espalier.startDatabaseLog()
      await openDatabase()
      await migrateAll(() => (stage = { name: 'migrating' }))
      projects = await listProjects()
    } catch (error) {
      if (error instanceof NewerDatabaseError) {
        stage = { name: 'newer', message: error.message }
        return
      }
      failure = messageOf(error)
    }
    const lost = (await attempt(() => findLostProjects(projects))) ?? []
    if (failure !== undefined || lost.length > 0) stage = { name: 'recovering', lost, failure }
    else begin()
  }

  function begin(): void {
    stage = { name: 'ready' }
    // Chromium closes the database after a failed write, and answers this page no more.
    onDatabaseClosed(() => {
      closed = true
      void attempt(window.espalier.startDatabaseLog)
    })
    keepBackups()
    window.espalier.onClosing(async () => {
      if (closed) return
      setTimeout(() => (closing = true), noticeableWait)
      await app.session?.settled()
      await finishBackups()
    })
  }

  void open()
</script>

{#if stage.name === 'ready'}
  {@render children()}
  {#if closed}
    <Dialog title="Espalier cannot save" onclose={reload} onsubmit={reload}>
      <p>
        The disk is full or cannot be written to, so your last change was not made. Everything before it is
        safe.
      </p>
      <p>Free some space, and then go on.</p>
      {#snippet footer()}<Button type="submit" variant="primary">Go on</Button>{/snippet}
    </Dialog>
  {:else if closing}
    <Dialog title="Finishing the backup…" onclose={() => {}}>
      <p>Your work is saved. The window closes as soon as its backup is complete.</p>
    </Dialog>
  {:else if damage.lost}
    <DamageDialog lost={damage.lost} onclose={() => (damage.lost = undefined)} />
  {/if}
{:else if stage.name === 'recovering'}
  <RecoveryScreen lost={stage.lost} failure={stage.failure} ondone={begin} />
{:else if stage.name === 'migrating'}
  <main>
    <h1 class="visually-hidden">Espalier</h1>
    <EmptyState
      icon={CircleArrowUp}
      title="Updating your projects…"
      text="They were saved by an earlier Espalier. This is done once."
    />
  </main>
{:else if stage.name === 'newer'}
  <main>
    <h1 class="visually-hidden">Espalier</h1>
    <EmptyState icon={CircleArrowUp} title="A newer Espalier is needed" text={stage.message} />
  </main>
{/if}

<style>
  main {
    display: flex;
    height: 100vh;
  }
</style>
