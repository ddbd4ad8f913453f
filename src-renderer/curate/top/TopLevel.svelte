<script lang="ts">
  import Inbox from '@lucide/svelte/icons/inbox'
  import { unsortedOf } from '@core/taxonomy/families'
  import { counted, grouped } from '@core/wording'
  import { runCommand } from '../../commands'
  import CommandButton from '../../commands/CommandButton.svelte'
  import Button from '../../ui/Button.svelte'
  import Key from '../../ui/Key.svelte'
  import { takeFocus } from '../../ui/take-focus'
  import VirtualList from '../../ui/VirtualList.svelte'
  import { moveCursor } from '../cursor-keys'
  import { fitsOnBoard } from '../modes'
  import type { Workbench } from '../workbench.svelte'
  import GroupRow from './GroupRow.svelte'
  import SynonymOffer from './SynonymOffer.svelte'

  let { bench }: { bench: Workbench } = $props()

  const { session } = $derived(bench)
  const places = $derived(bench.topPlaces())
  const cursor = $derived(places.findIndex(({ concept }) => concept === bench.cursor?.concept))
  const open = $derived(places.filter(({ concept }) => bench.isOpen(concept)).length)
  const unsorted = $derived(unsortedOf(session.hierarchy, bench.review))
  const hasRoot = $derived(bench.top.parent !== undefined)
  const isCrowded = $derived(hasRoot && bench.top.groups.length + bench.top.loose.length > 12)
</script>

<section class="top" aria-label="Top level">
  <header class="row">
    <div class="grow">
      <h2>
        {#if places.length === 0}Nothing is grouped yet{:else if open > 0}Are these the right main groups?{:else}The
          top level is settled{/if}
      </h2>
      <p class="small muted truncate">
        {places.length === 0
          ? 'Give your own headings, and see them fill.'
          : open > 0
            ? 'Settle the headings first. Their members come next.'
            : 'Their members come next.'}
      </p>
    </div>
    {#if isCrowded}
      <Button onclick={() => (bench.select(bench.top.parent), runCommand('split'))}>Sort into fewer…</Button>
    {/if}
    {#if session.project.evidenceId}<CommandButton id="askAdviser">Ask a chat model…</CommandButton>{/if}
    <CommandButton id="headings">
      {places.length > 0 && open > 0 ? 'Rewrite the headings…' : 'Use my own headings…'}
    </CommandButton>
    {#if !hasRoot && places.length > 0}<CommandButton id="nameRoot">Name the root…</CommandButton>{/if}
  </header>
  {#if places.length > 0}
    <VirtualList
      items={places}
      rowHeight={46}
      reveal={cursor}
      role="grid"
      aria-rowcount={places.length}
      aria-label="Groups"
      aria-multiselectable="true"
      aria-activedescendant={cursor >= 0 ? `group-${cursor}` : undefined}
      onkeydown={(event) => moveCursor(bench, event, places)}
      {@attach takeFocus}
    >
      {#snippet row(place, index)}<GroupRow {bench} {place} {index} />{/snippet}
    </VirtualList>
  {:else}<div class="grow"></div>{/if}
  {#if unsorted.length > 0}
    <p class="row aside">
      <Inbox size={14} color="var(--muted)" aria-hidden="true" />
      <span>{grouped(unsorted.length)} unsorted</span>
      <span class="grow small muted truncate">
        {unsorted
          .slice(0, 20)
          .map((id) => session.hierarchy.label(id))
          .join(' · ')}
      </span>
      {#if session.project.evidenceId}<button
          class="link small"
          onclick={() => runCommand('askAboutUnsorted')}
        >
          Ask about them
        </button>{/if}
      <button class="link small" onclick={() => runCommand('mode-board')}>Sort on the board</button>
    </p>
  {/if}
  <SynonymOffer {bench} />
  <footer class="row">
    <CommandButton id="acceptTop" variant="primary">
      {open > 0
        ? `Accept ${counted(open, 'heading')} and go on`
        : `Go on to the ${fitsOnBoard(session.hierarchy, bench.top) ? 'board' : 'families'}`}<Key
        name="Enter"
      />
    </CommandButton>
    <p class="row grow small muted hints">
      <Key name="Space" /> or Ctrl-click selects several, to merge or to group
    </p>
  </footer>
</section>

<style>
  .top {
    display: flex;
    flex: 1;
    flex-direction: column;
    background: var(--surface);
    contain: strict;
  }

  header {
    padding: 9px 16px;
    border-bottom: 1px solid var(--border);
  }

  h2 {
    font-size: 17px;
  }

  footer {
    padding: 8px 16px;
    border-top: 1px solid var(--border);
    white-space: nowrap;
  }

  .hints {
    justify-content: flex-end;
    gap: 5px;
  }
</style>
