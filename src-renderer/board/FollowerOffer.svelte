<script lang="ts">
  import type { ConceptId } from '@core/taxonomy/model'
  import { mainLink } from '@core/taxonomy/tree-order'
  import { moveEdit } from '../curate/edits'
  import type { Workbench } from '../curate/workbench.svelte'
  import { attempt } from '../state/notices.svelte'
  import Button from '../ui/Button.svelte'
  import { onceAClick, returnFocus } from '../ui/take-focus'
  import { relationOnBoard } from './board-relation'
  import { resortingOf } from './resorting.svelte'

  let { bench }: { bench: Workbench } = $props()

  const mostOffered = 5
  const { session } = $derived(bench)
  const { destination, followers } = $derived(resortingOf(session))
  const offered = $derived([...followers].filter((id) => bench.isOpen(id)).slice(0, mostOffered))
  const parentOf = (id: ConceptId): ConceptId | undefined => mainLink(session.hierarchy, id)?.parent

  function move(ids: ConceptId[]): void {
    const places = ids.map((concept) => ({ concept, parent: parentOf(concept) }))
    returnFocus()
    void attempt(() =>
      bench.edit(
        moveEdit(session.hierarchy, places, destination, {
          relation: relationOnBoard(bench, places, destination),
        }),
      ),
    )
  }
</script>

{#if destination !== undefined && offered.length > 0}
  <div class="row offer" role="group" aria-label="Similar terms">
    <span role="status">Also move to <strong>{session.hierarchy.label(destination)}</strong>?</span>
    {#each offered as id (id)}
      {const parent = $derived(parentOf(id))}
      <button
        class="chip"
        title={parent && `Now under ${session.hierarchy.label(parent)}`}
        onclick={onceAClick(() => move([id]))}
      >
        <span class="truncate">{session.hierarchy.label(id)}</span>
      </button>
    {/each}
    {#if offered.length > 1}<Button onclick={onceAClick(() => move(offered))}>
        Move all {offered.length}
      </Button>{/if}
  </div>
{/if}

<style>
  .offer {
    --control-height: 24px;
    position: absolute;
    inset: auto 0 0;
    z-index: 1;
    flex-wrap: wrap;
    gap: 6px;
    padding: 6px 16px;
    border-top: 1px solid var(--info);
    background: var(--info-soft);
  }

  strong {
    font-weight: 600;
  }

  .chip {
    cursor: pointer;
  }

  .chip:hover {
    border-color: var(--accent);
  }
</style>
