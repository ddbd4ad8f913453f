<script lang="ts">
  import type { ConceptId } from '@core/taxonomy/model'
  import { returnFocus } from '../../ui/take-focus'
  import type { Workbench } from '../workbench.svelte'

  let { bench, ids, parent }: { bench: Workbench; ids: ConceptId[]; parent: ConceptId } = $props()
  const { families, session } = $derived(bench)

  function tick(id: ConceptId, from?: ConceptId): void {
    bench.select(id, from)
    families.toggle([id])
    // The arrow keys, which lead here too, belong to the list of children.
    returnFocus()
  }
</script>

<div class="outsiders" role="group" aria-labelledby="outsiders-title">
  <h3 class="eyebrow" id="outsiders-title">Went elsewhere: tick what belongs here</h3>
  {#each ids as id, index (index)}
    {const place = $derived(families.placeOf(id))}
    {const standing = $derived(families.standing(id))}
    {const isTicked = $derived(standing === 'open' ? families.isTicked(id) : standing === 'accepted')}
    <label class={['chip', isTicked && 'ticked', bench.isSelected(id) && 'cursor']}>
      <input
        type="checkbox"
        checked={isTicked}
        disabled={standing !== 'open'}
        onchange={() => tick(id, place.parent)}
      />
      <span class="truncate label">{session.hierarchy.label(id)}</span>
      {#if place.parent !== parent}
        <span class="small muted truncate">
          {place.parent === undefined
            ? session.hierarchy.hasChildren(id)
              ? 'at the top'
              : 'unsorted'
            : `under ${session.hierarchy.label(place.parent)}`}
        </span>
      {/if}
    </label>
  {/each}
</div>

<style>
  .outsiders {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 4px 5px;
    max-height: 30%;
    padding: 8px 16px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
  }

  h3 {
    width: 100%;
  }

  .chip {
    cursor: pointer;
  }

  .small {
    max-width: 150px;
  }

  .ticked {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  input {
    margin: 0;
  }
</style>
