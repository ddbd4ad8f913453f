<script lang="ts">
  import CheckCheck from '@lucide/svelte/icons/check-check'
  import type { ReviewItem } from '@core/taxonomy/review-queue'
  import { grouped, percent } from '@core/wording'
  import { app } from '../state/app.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import { returnFocus, takeFocus } from '../ui/take-focus'
  import { rowAfterKey } from '../ui/list-keys'
  import VirtualList from '../ui/VirtualList.svelte'
  import LinkStatus from './LinkStatus.svelte'
  import type { QueueFilter } from './queue-filter'
  import Threshold from './Threshold.svelte'
  import type { Workbench } from './workbench.svelte'

  let { bench }: { bench: Workbench } = $props()
  const session = $derived(bench.session)

  const subtree = $derived(bench.filter.kind === 'subtree' ? bench.filter.concept : bench.subject?.concept.id)
  const filters = $derived<{ filter: QueueFilter; label: string; offered: boolean }[]>([
    { filter: { kind: 'all' }, label: 'All undecided', offered: true },
    { filter: { kind: 'flagged' }, label: 'Flagged links', offered: true },
    {
      filter: { kind: 'subtree', concept: subtree! },
      label: `Below ${session.hierarchy.label(subtree!)}`,
      offered: subtree !== undefined,
    },
    {
      filter: { kind: 'redrafted' },
      label: 'New or moved by the redraft',
      offered: session.project.redrafted !== undefined,
    },
    {
      filter: { kind: 'contradicted' },
      label: `Imported, but doubtful (${grouped(bench.review.contradicted.length)})`,
      offered: bench.review.contradicted.length > 0,
    },
  ])

  function placeOf({ concept, link }: ReviewItem): string {
    if (link) return `under ${session.hierarchy.label(link.parent)}`
    if (session.hierarchy.concepts.get(concept)?.status === 'proposed') return 'proposed group'
    return session.hierarchy.hasChildren(concept) ? 'top concept?' : 'unsorted'
  }

  function onkeydown(event: KeyboardEvent): void {
    const index = rowAfterKey(event.key, bench.position, bench.queue.length)
    if (index === undefined) return
    event.preventDefault()
    bench.goTo(index)
  }

  function chooseFilter(select: HTMLSelectElement): void {
    bench.showOnly(filters.find(({ filter }) => filter.kind === select.value)!.filter)
    returnFocus()
  }
</script>

<div class="row filter">
  <select
    class="grow truncate"
    aria-label="Filter the queue"
    value={bench.filter.kind}
    onchange={(event) => chooseFilter(event.currentTarget)}
  >
    {#each filters as { filter, label, offered } (filter.kind)}
      {#if offered || filter.kind === bench.filter.kind}<option value={filter.kind}>{label}</option>{/if}
    {/each}
  </select>
  <span class="muted small number">{grouped(bench.queue.length)} left</span>
</div>

{#if bench.queue.length > 0}
  <VirtualList
    items={bench.queue}
    rowHeight={42}
    reveal={bench.position}
    revealAgain={app.jumps}
    role="listbox"
    aria-label="Queue"
    aria-activedescendant={bench.position >= 0 ? `queue-${bench.position}` : undefined}
    {onkeydown}
    {@attach takeFocus}
  >
    {#snippet row(item, index)}
      <!-- svelte-ignore a11y_interactive_supports_focus -->
      <div
        class="row selectable item"
        id="queue-{index}"
        role="option"
        aria-selected={index === bench.position}
        aria-posinset={index + 1}
        aria-setsize={bench.queue.length}
        onpointerdown={() => bench.goTo(index)}
      >
        <LinkStatus link={item.link} threshold={bench.threshold} />
        <div class="grow">
          <p class="truncate">{session.hierarchy.label(item.concept)}</p>
          <p class="truncate small muted">{placeOf(item)}</p>
        </div>
        <span class="small muted number">
          {!item.link || bench.session.hierarchy.scores(item.link).confidence === undefined
            ? item.link?.entropy?.toFixed(2)
            : percent(bench.session.hierarchy.scores(item.link).confidence!)}
        </span>
      </div>
    {/snippet}
  </VirtualList>
{:else}
  <EmptyState
    icon={CheckCheck}
    title="Nothing waits here"
    text={bench.review.queue.length > 0
      ? 'Other links are still undecided: change the filter to see them.'
      : 'Every link is decided. The outline shows the whole taxonomy.'}
  />
{/if}
<Threshold {bench} />

<style>
  .filter {
    padding: 6px 12px 6px 10px;
    border-bottom: 1px solid var(--border);
  }

  .item {
    height: 42px;
    padding: 0 10px 0 12px;
    line-height: 1.3;
  }
</style>
