<script lang="ts">
  import type { Session } from '../state/session.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import { formatTime } from '../ui/time'
  import ChangeGraph from './ChangeGraph.svelte'
  import ChangeList from './ChangeList.svelte'
  import RankMovement from './RankMovement.svelte'
  import { versionsViewOf } from './view.svelte'

  let { session }: { session: Session } = $props()

  const view = $derived(versionsViewOf(session))
  const [earlier, later] = $derived(view.pair)
  const others = $derived(view.sides.filter((side) => side !== view.chosen).reverse())
  const ways = [
    { value: 'words', label: 'In words' },
    { value: 'graph', label: 'On the graph' },
    { value: 'ranks', label: 'Ranks' },
  ] as const
  const Changes = $derived({ words: ChangeList, graph: ChangeGraph, ranks: RankMovement }[view.way])
  const title = $derived(`From “${earlier.name}” to ${later ? `“${later.name}”` : 'the present'}`)
</script>

<section class="stack" aria-label="Comparison">
  <div class="row">
    <h2 class="grow truncate" {title}>{title}</h2>
    <label class="row">
      <span class="muted">Compare with</span>
      <select bind:value={() => (later ? view.otherId : ''), (id) => (view.otherId = id)}>
        <option value="">The present</option>
        {#each others as side (side.id)}
          <option value={side.id}>
            {side.name} · {'createdAt' in side ? formatTime(side.createdAt) : 'a file'}
          </option>
        {/each}
      </select>
    </label>
    <Segmented label="Show the changes" options={ways} bind:value={view.way} />
  </div>
  {#key `${earlier.id} ${later?.id}`}<Changes {session} />{/key}
</section>

<style>
  select {
    width: 150px;
    text-overflow: ellipsis;
  }
</style>
