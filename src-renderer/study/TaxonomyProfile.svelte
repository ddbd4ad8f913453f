<script lang="ts">
  import { floorsFigure, ranksTable, shapeTable } from '@core/evaluation/profile/profile-report'
  import FigureView from '../plots/FigureView.svelte'
  import TableView from '../plots/TableView.svelte'
  import { app } from '../state/app.svelte'
  import { runJob } from '../state/jobs'
  import type { Session } from '../state/session.svelte'
  import { sliceHierarchy } from '../state/sliced-taxonomy'
  import Answer from '../ui/Answer.svelte'

  let { session }: { session: Session } = $props()

  const work = $derived.by(() => {
    void session.revision
    return async () => runJob('profile', { taxonomy: await sliceHierarchy(session.hierarchy) })
  })
</script>

<Answer {work} waiting="Ranking the concepts…">
  {#snippet children(profile)}
    <div class="stack shape">
      <TableView table={shapeTable(profile.shape)} />
      <FigureView figure={floorsFigure(profile.shape)} />
    </div>
    <TableView table={ranksTable(profile)} fill onpick={(row) => app.jumpTo(profile.concepts[row].id)} />
  {/snippet}
</Answer>

<style>
  .shape {
    width: min(340px, 28vw);
    overflow-y: auto;
  }
</style>
