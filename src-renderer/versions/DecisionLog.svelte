<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import UserPen from '@lucide/svelte/icons/user-pen'
  import { logSearch } from '@core/project/log-search'
  import type { LogEntry } from '@core/project/model'
  import { counted } from '@core/wording'
  import { saveTable } from '../plots/save'
  import { attempt } from '../state/notices.svelte'
  import { curatorName } from '../state/preferences.svelte'
  import type { Session } from '../state/session.svelte'
  import Answer from '../ui/Answer.svelte'
  import Badge from '../ui/Badge.svelte'
  import Button from '../ui/Button.svelte'
  import FillingCard from '../ui/FillingCard.svelte'
  import { formatTime } from '../ui/time'
  import VirtualList from '../ui/VirtualList.svelte'
  import CuratorDialog from './CuratorDialog.svelte'
  import ShowConcept from './ShowConcept.svelte'

  let { session }: { session: Session } = $props()

  const rowHeight = 36
  const ways: Record<LogEntry['how'], string> = {
    single: 'One edit',
    bulk: 'In bulk',
    import: 'Import',
    draft: 'Draft',
    undo: 'Undo',
    redo: 'Redo',
    version: 'Version',
  }
  let query = $state('')
  let naming = $state(false)

  const load = $derived.by(() => {
    // Every commit that writes to the log also replaces the project's row.
    void session.project
    return async () =>
      logSearch(
        await session.log(),
        session.hierarchy,
        ({ summary, by, how }) => `${summary} ${by} ${ways[how]}`,
      )
  })

  function save(entries: LogEntry[]): Promise<void> {
    return saveTable({
      name: 'decision-log',
      title: 'Decision log',
      columns: ['When', 'Who', 'How', 'What'].map((heading) => ({ heading })),
      rows: entries.map(({ at, by, how, summary }) => [new Date(at).toISOString(), by, ways[how], summary]),
    })
  }
</script>

<FillingCard>
  <Answer work={load} waiting="Reading the log…">
    {#snippet children(search)}
      {const shown = $derived(search(query).reverse())}
      <div class="row bar">
        <input
          type="search"
          aria-label="Filter the log"
          placeholder="Filter by concept, person or action"
          bind:value={query}
        />
        <span class="grow muted" role="status">{counted(shown.length, 'entry', 'entries')}</span>
        <Button variant="quiet" icon={UserPen} onclick={() => (naming = true)}>
          Signing as {curatorName()}…
        </Button>
        <Button
          variant="quiet"
          icon={Download}
          label="Save the log as CSV"
          onclick={() => attempt(() => save(search(query)))}
        >
          CSV
        </Button>
      </div>
      <VirtualList items={shown} {rowHeight} role="list" aria-label="Decision log">
        {#snippet row({ at, by, how, summary, concept }, index)}
          <div
            class="entry"
            role="listitem"
            aria-posinset={index + 1}
            aria-setsize={shown.length}
            style:height="{rowHeight}px"
          >
            <time class="muted truncate" datetime={new Date(at).toISOString()}>{formatTime(at)}</time>
            <span class="muted truncate">{by}</span>
            <span><Badge tone={how === 'single' ? 'neutral' : 'info'}>{ways[how]}</Badge></span>
            <span class="truncate" id="entry-{index}" title={summary}>{summary}</span>
            <ShowConcept {session} {concept} describedBy="entry-{index}" />
          </div>
        {/snippet}
      </VirtualList>
    {/snippet}
  </Answer>
</FillingCard>
{#if naming}<CuratorDialog onclose={() => (naming = false)} />{/if}

<style>
  .bar,
  .entry {
    gap: 12px;
    padding: 0 8px 0 16px;
    border-bottom: 1px solid var(--border);
  }

  .bar {
    padding-block: 10px;
  }

  input {
    width: 300px;
  }

  .entry {
    display: grid;
    grid-template-columns: 160px 110px 70px minmax(0, 1fr) auto;
    align-items: center;
  }
</style>
