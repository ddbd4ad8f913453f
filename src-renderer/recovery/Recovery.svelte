<!-- Opens the database, and shows the app only once nothing stands in the way. -->
<script lang="ts">
  import CircleArrowUp from '@lucide/svelte/icons/circle-arrow-up'
  import type { Snippet } from 'svelte'
  import { messageOf } from '@core/input-error'
  import { attempt } from '../state/notices.svelte'
  import { NewerDatabaseError, openDatabase } from '../storage/database'
  import { listProjects } from '../storage/project-store'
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

  async function open(): Promise<void> {
    let presentIds: string[] = []
    let failure: string | undefined
    try {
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
    keepBackups()
  }

  void open()
</script>

{#if stage.name === 'ready'}
  {@render children()}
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
