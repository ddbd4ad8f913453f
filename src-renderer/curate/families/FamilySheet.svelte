<script lang="ts">
  import type { Family } from '@core/taxonomy/families'
  import { lineage } from '@core/taxonomy/tree-order'
  import { counted, grouped } from '@core/wording'
  import { runCommand } from '../../commands'
  import CommandButton from '../../commands/CommandButton.svelte'
  import Badge from '../../ui/Badge.svelte'
  import Key from '../../ui/Key.svelte'
  import { takeFocus } from '../../ui/take-focus'
  import VirtualList from '../../ui/VirtualList.svelte'
  import { moveCursor } from '../cursor-keys'
  import type { Workbench } from '../workbench.svelte'
  import MemberRow from './MemberRow.svelte'
  import Outsiders from './Outsiders.svelte'

  let { bench, family }: { bench: Workbench; family: Family } = $props()

  const { families, session, dragging } = $derived(bench)
  const parent = $derived(
    family.parent === undefined ? undefined : session.hierarchy.concepts.get(family.parent),
  )
  const ancestors = $derived(parent ? lineage(session.hierarchy, parent.id).slice(-6, -1) : [])
  const cursor = $derived(family.members.findIndex(({ concept }) => concept === bench.cursor?.concept))
  const { accepted, rejected } = $derived(families.verdict())
  const caption = $derived(
    [
      accepted.length > 0 && `Accept ${grouped(accepted.length)}`,
      rejected.length > 0 && `${accepted.length > 0 ? 'reject' : 'Reject'} ${grouped(rejected.length)}`,
    ]
      .filter(Boolean)
      .join(', ') || 'Next family',
  )
</script>

<header>
  <p class="small muted truncate trail">
    {#each ancestors as id (id)}
      <button class="link" onclick={() => families.open(id)} {...dragging.target(`trail:${id}`, id)}>
        {session.hierarchy.label(id)}
      </button>
      <span aria-hidden="true">›</span>
    {:else}
      {parent
        ? 'At the top'
        : family.isLeftovers
          ? 'The last few, from several families'
          : 'No parent was likely enough'}
    {/each}
  </p>
  <div class="row">
    {#if parent}
      <h2 class="truncate" aria-live="polite" {...dragging.target('family', parent.id)}>
        Which of these belong under <strong>{session.hierarchy.label(parent.id)}</strong>?
      </h2>
      {#if parent.status === 'proposed'}<Badge tone="info">Proposed group</Badge>{/if}
      <button class="link small" onclick={() => (bench.select(parent.id), runCommand('editConcept'))}>
        Rename
      </button>
    {:else if family.isLeftovers}
      <h2 aria-live="polite">Which of these belong where they stand?</h2>
    {:else}
      <h2 aria-live="polite">Where do the <strong>unsorted</strong> belong?</h2>
    {/if}
  </div>
</header>
<div class="member-columns eyebrow titles" aria-hidden="true">
  <span>{families.canDecide ? 'Untick what does not belong' : 'Concept'}</span>
  <span class="number">{families.canDecide ? 'Likely' : ''}</span>
  <span>{families.canDecide ? 'Or send it to' : 'Send it to'}</span>
</div>
<VirtualList
  items={family.members}
  rowHeight={28}
  reveal={cursor}
  style="max-height: {28 * family.members.length + 8}px; overflow-y: scroll"
  revealAgain={family}
  role="grid"
  aria-label="Children"
  aria-multiselectable="true"
  aria-rowcount={family.members.length}
  aria-activedescendant={cursor >= 0 ? `member-${cursor}` : undefined}
  onkeydown={(event) => moveCursor(bench, event, families.places())}
  {@attach takeFocus}
>
  {#snippet row(member, index)}<MemberRow {bench} {member} {index} />{/snippet}
</VirtualList>
{#if parent && family.outsiders.length > 0}<Outsiders
    {bench}
    ids={family.outsiders}
    parent={parent.id}
  />{/if}
<footer class="row">
  {#if families.canDecide}
    <CommandButton id="decideFamily" variant="primary">{caption}<Key name="Enter" /></CommandButton>
    <CommandButton id="next">Skip<Key name="J" /></CommandButton>
    {#if family.later > 0}<span class="small muted">
        {counted(family.later, 'more child', 'more children')} next
      </span>{/if}
  {:else}
    <CommandButton id="mode-board">Sort them on the board</CommandButton>
    {#if session.project.evidenceId}<CommandButton id="askAboutUnsorted">
        Ask a chat model…
      </CommandButton>{/if}
    <CommandButton id="next" disabled={families.left === 0}>Next family<Key name="J" /></CommandButton>
  {/if}
  <p class="row grow small muted hints">
    {#if families.canDecide}<Key name="Space" /> tick{/if}
    <Key name="1–5" /> send <Key name="M" /> move <Key name="D" /> not a concept <Key name="W" /> why
  </p>
</footer>

<style>
  header {
    padding: 8px 16px 6px;
  }

  .trail {
    display: flex;
    gap: 5px;
  }

  h2 {
    color: var(--muted);
    font-size: 17px;
    font-weight: 400;
  }

  strong {
    color: var(--text);
    font-weight: 620;
  }

  .titles {
    padding-right: 18px;
    padding-bottom: 3px;
    border-bottom: 1px solid var(--border);
    white-space: nowrap;
  }

  footer {
    margin-top: auto;
    padding: 8px 16px;
    border-top: 1px solid var(--border);
  }

  .hints {
    justify-content: flex-end;
    gap: 5px;
    white-space: nowrap;
  }

  .hints :global(kbd) {
    margin-left: 7px;
  }

  :global(.member-columns) {
    display: grid;
    grid-template-columns: minmax(0, 6fr) 52px minmax(0, 12fr);
    align-items: center;
    gap: 10px;
    padding: 0 8px 0 16px;
  }

  @container (max-width: 800px) {
    .hints {
      display: none;
    }

    :global(.member-columns) {
      grid-template-columns: minmax(0, 6fr) 52px minmax(0, 7fr);
    }
  }
</style>
