<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { untrack } from 'svelte'
  import { SvelteSet } from 'svelte/reactivity'
  import type { RollUp } from '@core/tagging/roll-up'
  import type { ConceptId } from '@core/taxonomy/model'
  import { lineage, orderedChildren } from '@core/taxonomy/tree-order'
  import { grouped } from '@core/wording'
  import type { Session } from '../state/session.svelte'
  import { rowAfterKey } from '../ui/list-keys'
  import VirtualList from '../ui/VirtualList.svelte'
  import type { Scope } from './scope'

  /** The taxonomy with its rolled-up counts, to choose whose documents are listed. */
  let { session, rollUp, scope = $bindable() }: { session: Session; rollUp: RollUp; scope: Scope } = $props()

  interface Row {
    scope: Scope
    label: string
    depth: number
    concept?: ConceptId
  }

  const treeId = $props.id()
  const rowHeight = 28
  const expanded = new SvelteSet<ConceptId>()
  let clickedRow = $state(0)

  const rows = $derived.by(() => {
    const { hierarchy } = session
    const listed: Row[] = [
      { scope: { kind: 'all' }, label: 'All documents', depth: 0 },
      { scope: { kind: 'uncovered' }, label: 'With no concept', depth: 0 },
    ]
    const below = (depth: number, parent?: ConceptId): Row[] =>
      orderedChildren(hierarchy, parent)
        .toSorted((a, b) => rollUp.count(b) - rollUp.count(a))
        .map((concept): Row => ({
          scope: { kind: 'concept', concept },
          label: hierarchy.label(concept),
          depth,
          concept,
        }))
        .reverse()
    for (let waiting = below(0), row; (row = waiting.pop());) {
      listed.push(row)
      if (expanded.has(row.concept!)) waiting = waiting.concat(below(row.depth + 1, row.concept))
    }
    return listed
  })
  const uncovered = $derived(rollUp.uncovered().length)
  const isChosen = (row?: Row): boolean =>
    row?.scope.kind === scope.kind && (scope.kind !== 'concept' || scope.concept === row.concept)
  // A concept with two parents has two rows.
  const chosenRow = $derived(isChosen(rows[clickedRow]) ? clickedRow : rows.findIndex(isChosen))

  $effect(() => {
    const concept = scope.kind === 'concept' ? scope.concept : undefined
    untrack(() => {
      const tops = orderedChildren(session.hierarchy).filter((id) => session.hierarchy.hasChildren(id))
      if (!concept && expanded.size === 0 && tops.length === 1) expanded.add(tops[0])
      if (concept && chosenRow < 0)
        for (const id of lineage(session.hierarchy, concept).slice(0, -1)) expanded.add(id)
    })
  })

  function countOf({ scope, concept }: Row): number {
    return concept ? rollUp.count(concept) : scope.kind === 'all' ? rollUp.documentCount : uncovered
  }

  function choose(row: number): void {
    clickedRow = row
    scope = rows[row].scope
  }

  function toggle(event: MouseEvent, concept: ConceptId): void {
    event.stopPropagation()
    if (!expanded.delete(concept)) expanded.add(concept)
  }

  function onkeydown(event: KeyboardEvent): void {
    const concept = rows[chosenRow]?.concept
    const row = rowAfterKey(event.key, chosenRow, rows.length)
    if (row !== undefined) choose(row)
    else if (concept && event.key === 'ArrowRight') expanded.add(concept)
    else if (concept && event.key === 'ArrowLeft') expanded.delete(concept)
    else return
    event.preventDefault()
  }
</script>

<nav aria-label="Documents by concept">
  <VirtualList
    items={rows}
    {rowHeight}
    reveal={chosenRow}
    role="tree"
    aria-label="Concepts"
    aria-activedescendant={chosenRow < 0 ? undefined : `${treeId}-${chosenRow}`}
    {onkeydown}
  >
    {#snippet row(item, place)}
      {const { concept } = $derived(item)}
      {const isBranch = $derived(concept !== undefined && session.hierarchy.hasChildren(concept))}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
      <div
        id="{treeId}-{place}"
        class={['row selectable', place === 1 && 'divided']}
        role="treeitem"
        aria-level={item.depth + 1}
        aria-selected={place === chosenRow}
        aria-expanded={isBranch ? expanded.has(concept!) : undefined}
        style:height="{rowHeight}px"
        style:padding-left="{4 + Math.min(item.depth, 8) * 12}px"
        onclick={() => choose(place)}
      >
        <span class="twisty" aria-hidden="true" onclick={(event) => isBranch && toggle(event, concept!)}>
          {#if isBranch}<ChevronRight size={14} />{/if}
        </span>
        <span class="grow truncate" title={item.label}>{item.label}</span>
        <span class="muted small number">{grouped(countOf(item))}</span>
      </div>
    {/snippet}
  </VirtualList>
</nav>

<style>
  nav {
    display: flex;
    flex: 0 0 clamp(200px, 21vw, 340px);
    flex-direction: column;
    padding-top: 6px;
    border-right: 1px solid var(--border);
  }

  .selectable {
    gap: 4px;
    padding-right: 10px;
  }

  .divided {
    border-bottom: 1px solid var(--border);
  }

  .twisty {
    display: grid;
    flex: none;
    place-items: center;
    width: 18px;
    height: 100%;
    color: var(--muted);
  }

  [aria-expanded='true'] .twisty {
    rotate: 90deg;
  }
</style>
