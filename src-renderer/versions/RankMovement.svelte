<script lang="ts">
  import { movementTables } from '@core/evaluation/profile/profile-report'
  import TableView from '../plots/TableView.svelte'
  import { app } from '../state/app.svelte'
  import { notify } from '../state/notices.svelte'
  import { runJob } from '../state/jobs'
  import type { Session } from '../state/session.svelte'
  import Answer from '../ui/Answer.svelte'
  import { versionsViewOf } from './view.svelte'

  let { session }: { session: Session } = $props()

  const work = $derived(versionsViewOf(session).comparison((sides) => runJob('rankMovement', sides)))

  function show({ id, label }: { id: string; label: string }): void {
    if (session.hierarchy.concepts.has(id)) app.jumpTo(id)
    else notify(`“${label}” is no longer in the taxonomy.`)
  }
</script>

<Answer {work} waiting="Ranking the concepts…">
  {#snippet children(movement)}
    {const [correlations, places] = $derived(movementTables(movement))}
    <TableView table={correlations} />
    {#if movement.concepts.length > 0}
      <TableView table={places} fill onpick={(row) => show(movement.concepts[row])} />
    {:else}
      <p class="muted">No concept has changed its rank.</p>
    {/if}
  {/snippet}
</Answer>
