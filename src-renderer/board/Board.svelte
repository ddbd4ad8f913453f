<script lang="ts">
  import { tick, untrack } from 'svelte'
  import type { ConceptId } from '@core/taxonomy/model'
  import { levelBelow, topLevel } from '@core/taxonomy/top-level'
  import { bySiblingOrder, lineage } from '@core/taxonomy/tree-order'
  import { counted, grouped } from '@core/wording'
  import { runCommand } from '../commands'
  import { moveCursor } from '../curate/cursor-keys'
  import { gestureOf, indexOfPlace, type Place } from '../curate/selection'
  import SynonymOffer from '../curate/top/SynonymOffer.svelte'
  import type { Workbench } from '../curate/workbench.svelte'
  import { documentIndexOf } from '../documents/document-index.svelte'
  import { openDocuments } from '../documents/open-documents'
  import { draftStatusOf } from '../drafting/draft-status.svelte'
  import { app } from '../state/app.svelte'
  import { takeFocus } from '../ui/take-focus'
  import { cardOf, placesOn } from './board-cards'
  import BoardBar from './BoardBar.svelte'
  import BoardChip from './BoardChip.svelte'
  import FollowerOffer from './FollowerOffer.svelte'
  import { resortingOf } from './resorting.svelte'

  let { bench }: { bench: Workbench } = $props()

  const [cardsAPage, looseAPage] = [24, 150]
  const { session, dragging } = $derived(bench)
  /** The concept whose children are the cards; without one, the top level. */
  let opened = $state<ConceptId>()
  let pages = $derived.by(() => (void opened, 1))
  let width = $state(0)

  const level = $derived(
    opened !== undefined && session.hierarchy.concepts.has(opened)
      ? levelBelow(session.hierarchy, opened)
      : topLevel(session.hierarchy),
  )
  /** Cards keep their places while the board is open, whatever is added or renamed, unless they are given an order. */
  const turns = new Map<ConceptId, number>()
  const groups = $derived.by(() => {
    const { groups } = level
    if (groups.some((id) => session.hierarchy.concepts.get(id)!.order !== undefined)) return groups
    for (const id of groups.filter((id) => !turns.has(id)).sort(bySiblingOrder(session.hierarchy)))
      turns.set(id, turns.size)
    return groups.toSorted((a, b) => turns.get(a)! - turns.get(b)!)
  })
  const cards = $derived(
    groups
      .slice(0, pages * cardsAPage)
      .map((concept) => cardOf(session.hierarchy, { concept, parent: level.parent })),
  )
  /** Below a single root, what has no parent at all is unsorted too. */
  const loose = $derived<Place[]>([
    ...(opened === undefined && level.parent !== undefined ? levelBelow(session.hierarchy).loose : []).map(
      (concept) => ({ concept }),
    ),
    ...level.loose.map((concept) => ({ concept, parent: level.parent })),
  ])
  const shownLoose = $derived(loose.slice(0, pages * looseAPage))
  const places = $derived([...shownLoose, ...cards.flatMap(placesOn)])
  const shown = (): Place[] => places
  const isFilling = $derived(
    session.project.evidenceId !== undefined &&
      draftStatusOf(session).isReranking &&
      resortingOf(session).newHeadings.size > 1,
  )
  const columnCount = $derived(Math.max(1, Math.min(cards.length, Math.floor(width / 235))))
  const isCursorShown = $derived(bench.cursor !== undefined && indexOfPlace(places, bench.cursor) >= 0)

  // What was re-sorted before the board came into view is no news.
  $effect(() => untrack(() => resortingOf(session).marked.clear()))

  // A search may lead to a concept that lies deeper than the cards show.
  $effect(() => {
    if (app.jumps > 0) untrack(() => !isCursorShown && (opened = bench.cursor?.parent))
  })

  $effect(() => {
    void [bench.cursor?.concept, app.jumps]
    void tick().then(() => document.getElementById('board-cursor')?.scrollIntoView({ block: 'nearest' }))
  })

  function open({ concept }: Place): void {
    if (session.hierarchy.hasChildren(concept)) opened = concept
    else runCommand('editConcept')
  }

  /** Left and Right go from chip to chip, Up and Down from group to group. */
  function onkeydown(event: KeyboardEvent): void {
    const sideways = { ArrowRight: 'ArrowDown', ArrowLeft: 'ArrowUp' }[event.key]
    if (event.key === 'Enter' && bench.cursor) open(bench.cursor)
    else if (event.key === 'Backspace' && opened !== undefined && !event.ctrlKey && !event.metaKey)
      opened = lineage(session.hierarchy, opened).at(-2)
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      const at = bench.cursor ? indexOfPlace(places, bench.cursor) : -1
      const starts = [0, ...cards.map(({ head }) => places.indexOf(head))]
      const next =
        event.key === 'ArrowDown'
          ? starts.find((start) => start > at)
          : starts.findLast((start) => start < at)
      if (next !== undefined && places[next]) bench.pick(places[next], gestureOf(event), shown)
    } else return void moveCursor(bench, event, places, sideways)
    event.preventDefault()
  }
</script>

{#snippet chip(place: Place, level?: 'card' | 'run', size?: number)}
  <BoardChip {bench} {place} {shown} {level} {size} onopen={() => open(place)} />
{/snippet}

<div class="board">
  <BoardBar
    {bench}
    parent={level.parent}
    isOpened={opened !== undefined}
    hidden={level.groups.length - cards.length + loose.length - shownLoose.length}
    {isFilling}
    onopen={(id) => (opened = id)}
    onmore={() => pages++}
  />
  <div
    class="lanes"
    aria-busy={isFilling}
    role="listbox"
    tabindex="0"
    aria-label="Board"
    aria-multiselectable="true"
    aria-activedescendant={isCursorShown ? 'board-cursor' : undefined}
    {onkeydown}
    {@attach takeFocus}
  >
    <div
      class={['chips loose', cards.length === 0 && 'alone', loose.length === 0 && 'empty']}
      role="group"
      aria-label="Unsorted"
      {...dragging.targetWith('loose', () => dragging.unsort(level.parent))}
    >
      <p class="row eyebrow" aria-hidden="true">
        <span class="grow">{level.parent === undefined ? 'Unsorted' : 'In no group'}</span>
        {grouped(loose.length)}
      </p>
      {#each shownLoose as place (place.concept)}{@render chip(place)}{/each}
    </div>
    <div class="cards" bind:clientWidth={width}>
      {#each { length: cards.length > 0 ? columnCount : 0 }, column}
        <div class="column">
          {#each cards.filter((_, at) => at % columnCount === column) as { head, runs, size, hidden } (head.concept)}
            <div
              class="group"
              role="group"
              aria-label={session.hierarchy.label(head.concept)}
              {...dragging.target(`card:${head.concept}`, head.concept)}
            >
              {@render chip(head, 'card', size)}
              {const documents = $derived(documentIndexOf(session).count(head.concept))}
              {#if documents}
                <span
                  class="link small more documents"
                  aria-hidden="true"
                  onclick={() => openDocuments(session, { kind: 'concept', concept: head.concept })}
                >
                  {counted(documents, 'document')}
                </span>
              {/if}
              {#each runs as run (run.head?.concept)}
                <div
                  class={['chips', run.head && 'subgroup', run.depth > 0 && 'nested']}
                  style:margin-left="{8 * Math.min(run.depth, 5)}px"
                  {...run.head && dragging.target(`run:${run.head.concept}`, run.head.concept)}
                >
                  {#if run.head}{@render chip(run.head, 'run')}{/if}
                  {#each run.chips as place (place.concept)}{@render chip(place)}{/each}
                </div>
              {/each}
              {#if hidden > 0}
                <span class="link small more" aria-hidden="true" onclick={() => open(head)}>
                  {grouped(hidden)} more…
                </span>
              {/if}
            </div>
          {/each}
        </div>
      {/each}
    </div>
  </div>
  {#if session.project.evidenceId && opened === undefined}<SynonymOffer {bench} />{/if}
  <FollowerOffer {bench} />
</div>

<style>
  .board {
    display: flex;
    flex: 1;
    flex-direction: column;
    contain: strict;
  }

  .lanes {
    display: flex;
    flex: 1;
    min-height: 0;
    align-items: flex-start;
    gap: 8px;
    padding: 0 8px 8px 12px;
    overflow: hidden scroll;
    background: var(--canvas);
    outline: none;
    will-change: scroll-position;
  }

  .lanes[aria-busy='true'] > * {
    opacity: 0.4;
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    align-content: flex-start;
    gap: 3px;
  }

  .loose {
    flex: 0 0 164px;
    align-self: stretch;
    min-width: 0;
    padding: 8px;
    border-radius: var(--radius-large);
    border: 1px solid var(--border);
    background: var(--sunken);
  }

  .empty {
    position: sticky;
    top: 0;
    flex-basis: 34px;
    padding: 8px 4px;
    writing-mode: vertical-rl;
  }

  .empty p {
    width: auto;
  }

  .alone {
    flex: 1000;
  }

  .loose p {
    width: 100%;
    padding: 2px 3px;
  }

  .cards {
    display: flex;
    flex: 1;
    gap: 8px;
    min-width: 0;
  }

  .column,
  .group {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }

  .column {
    flex: 1;
    min-width: 0;
  }

  .group {
    gap: 4px;
    padding: 6px 7px 8px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
  }

  .subgroup {
    padding: 3px 0 2px;
    border-top: 1px solid var(--border);
  }

  .nested {
    padding: 0 0 0 5px;
    border-top: 0;
    border-left: 2px solid var(--border);
  }

  .documents {
    margin-top: -6px;
  }

  .more {
    align-self: flex-start;
    padding-left: 5px;
  }
</style>
