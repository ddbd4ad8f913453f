<script lang="ts">
  import { countsByKind, type Difference, type DifferenceKind } from '@core/taxonomy/diff/difference'
  import { grouped } from '@core/wording'
  import { runJob } from '../state/jobs'
  import type { Session } from '../state/session.svelte'
  import Answer from '../ui/Answer.svelte'
  import Badge from '../ui/Badge.svelte'
  import FillingCard from '../ui/FillingCard.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import VirtualList from '../ui/VirtualList.svelte'
  import NoChanges from './NoChanges.svelte'
  import { versionsViewOf } from './view.svelte'
  import ShowConcept from './ShowConcept.svelte'

  let { session }: { session: Session } = $props()

  const view = $derived(versionsViewOf(session))
  const withMetadata = $derived(view.pair[0] !== view.file)
  const work = $derived(view.comparison((sides) => runJob('compare', { ...sides, withMetadata })))

  const rowHeight = 36
  const tones: Partial<Record<DifferenceKind | 'drafter', 'accent' | 'danger' | 'info'>> = {
    added: 'accent',
    removed: 'danger',
    merged: 'danger',
    moved: 'info',
  }
  let wanted = $state<DifferenceKind | 'all' | 'drafter'>('all')

  const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1)
  const shelfOf = ({ kind, byDrafter }: Difference): DifferenceKind | 'drafter' =>
    byDrafter ? 'drafter' : kind

  function countsOf(differences: Difference[]): { kind: typeof wanted; count: number }[] {
    const own = differences.filter(({ byDrafter }) => !byDrafter)
    const drafted = { kind: 'drafter' as const, count: differences.length - own.length }
    return [
      { kind: 'all', count: differences.length },
      ...countsByKind(own),
      ...(drafted.count > 0 ? [drafted] : []),
    ]
  }
</script>

<FillingCard>
  <Answer {work} waiting="Comparing…">
    {#snippet children(differences)}
      {const counts = $derived(countsOf(differences))}
      {const filter = $derived(counts.some(({ kind }) => kind === wanted) ? wanted : 'all')}
      {const shown = $derived(differences.filter((each) => filter === 'all' || shelfOf(each) === filter))}
      {#if differences.length === 0}
        <NoChanges />
      {:else}
        <div class="row filter">
          <Segmented
            label="Kind of change"
            options={counts.map(({ kind, count }) => ({
              value: kind,
              label: `${capitalised(kind)}\u00a0${grouped(count)}`,
            }))}
            bind:value={() => filter, (kind) => (wanted = kind)}
          />
        </div>
        <VirtualList items={shown} {rowHeight} role="list" aria-label="Changes">
          {#snippet row(difference, index)}
            {const { phrase, concept } = $derived(difference)}
            {const kind = $derived(shelfOf(difference))}
            <div
              class="row change"
              role="listitem"
              aria-posinset={index + 1}
              aria-setsize={shown.length}
              style:height="{rowHeight}px"
            >
              <div class="kind" aria-hidden="true"><Badge tone={tones[kind]}>{capitalised(kind)}</Badge></div>
              <p class="grow truncate" id="change-{index}" title={phrase.join('')}>
                {#each phrase as part, at (at)}{#if at % 2}<b>{part}</b>{:else}{part}{/if}{/each}
              </p>
              <ShowConcept {session} {concept} describedBy="change-{index}" />
            </div>
          {/snippet}
        </VirtualList>
      {/if}
    {/snippet}
  </Answer>
</FillingCard>

<style>
  .filter,
  .change {
    padding: 0 8px 0 16px;
    border-bottom: 1px solid var(--border);
  }

  .filter {
    padding-block: 10px;
    overflow-x: auto;
  }

  .kind {
    width: 84px;
  }

  p::first-letter {
    text-transform: uppercase;
  }

  b {
    font-weight: 600;
  }
</style>
