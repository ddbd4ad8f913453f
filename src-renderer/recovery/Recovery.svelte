<!-- Opens the database, and shows the app only once nothing stands in the way. -->
<script lang="ts">
  import CircleArrowUp from '@lucide/svelte/icons/circle-arrow-up'
  import type { Snippet } from 'svelte'
  import { messageOf } from '@core/input-error'
  import { attempt } from '../state/notices.svelte'
  import { NewerDatabaseError, onDatabaseClosed, openDatabase } from '../storage/database'
  import { listProjects } from '../storage/project-store'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import { keepBackups } from './backup-keeper'
  import { findLostProjects, type LostProject } from './lost-projects'
  import RecoveryScreen from './RecoveryScreen.svelte'

  type Stage =
    | { name: 'opening' | 'ready' }
    | { name: 'newer'; message: string }
    | { name: 'recovering'; lost: LostProject[]; failure?: string }

  let { children }: { children: Snippet } = $props()
  let stage = $state.raw<Stage>({ name: 'opening' })
  let closed = $state(false)
  const reload = (): void => location.reload()

  async function open(): Promise<void> {
    let presentIds: string[] = []
    let failure: string | undefined
    try {
      await window.espalier.startDatabaseLog()
      await openDatabase()
      presentIds = (await listProjects()).map(({ id }) => id)
    } catch (error) {
      if (error instanceof NewerDatabaseError) {
        stage = { name: 'newer', message: error.message }
        return
      }
      failure = messageOf(error)
    }
    const lost = (await attempt(() => findLostProjects(presentIds))) ?? []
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
  {/if}
{:else if stage.name === 'recovering'}
  <RecoveryScreen lost={stage.lost} failure={stage.failure} ondone={begin} />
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
