<script lang="ts">
  import FoldAll from '@lucide/svelte/icons/chevrons-down-up'
  import UnfoldAll from '@lucide/svelte/icons/chevrons-up-down'
  import { untrack } from 'svelte'
  import { hasDocuments } from '@core/corpus/has-documents'
  import { lineage } from '@core/taxonomy/tree-order'
  import { runCommand } from '../commands'
  import { moveCursor } from '../curate/cursor-keys'
  import { gestureOf, indexOfPlace } from '../curate/selection'
  import type { Workbench } from '../curate/workbench.svelte'
  import { app } from '../state/app.svelte'
  import Button from '../ui/Button.svelte'
  import { rowAfterKey } from '../ui/list-keys'
  import { takeFocus } from '../ui/take-focus'
  import VirtualList from '../ui/VirtualList.svelte'
  import { dropOf, zoneAt } from './drop'
  import type { OutlineRow } from './outline-rows'
  import { outlineOf } from './outline-state.svelte'
  import OutlineItem from './OutlineItem.svelte'

  let { bench }: { bench: Workbench } = $props()

  const rowHeight = 26
  const { dragging, session } = $derived(bench)
  const outline = $derived(outlineOf(session))
  const shown = (): OutlineRow[] => outline.rows

  /** Below a concept with two parents, several rows stand for one link. The one last chosen wins. */
  let chosenIndex = $state(-1)
  const active = $derived.by(() => {
    const { concept, parent } = bench.cursor ?? {}
    const isAt = (index: number): boolean =>
      concept !== undefined &&
      outline.rows[index]?.concept === concept &&
      outline.rows[index].parent === parent
    const index = isAt(chosenIndex)
      ? chosenIndex
      : bench.cursor
        ? indexOfPlace(outline.rows, bench.cursor)
        : -1
    return isAt(index) ? index : -1
  })

  $effect(() => {
    const parent = bench.cursor?.parent
    if (parent !== undefined && active < 0) untrack(() => outline.showChildrenOf(parent))
  })

  function choose(index: number, event?: KeyboardEvent): void {
    chosenIndex = Math.max(0, Math.min(outline.rows.length - 1, index))
    bench.pick(outline.rows[chosenIndex], event ? gestureOf(event) : 'step', shown)
  }

  function toggle(index: number): void {
    const row = outline.rows[index]
    // Folding must not hide the cursor, or it would unfold again.
    if (row.level.has(row.concept)) {
      chosenIndex = index
      app.selection = { ...app.selection, concept: row.concept, parent: row.parent }
    }
    outline.toggle(row)
  }

  function foldAll(): void {
    if (bench.cursor) bench.select(lineage(session.hierarchy, bench.cursor.concept)[0])
    outline.foldAll()
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return void moveCursor(bench, event, outline.rows)
    const row = outline.rows[active] as OutlineRow | undefined
    const isBranch = row !== undefined && session.hierarchy.hasChildren(row.concept)
    const isUnfolded = isBranch && row.level.has(row.concept)
    const actions: Record<string, () => unknown> = {
      ArrowRight: () => (isUnfolded ? choose(active + 1) : isBranch && toggle(active)),
      ArrowLeft: () => (isUnfolded ? toggle(active) : row?.above && choose(outline.rows.indexOf(row.above))),
      Enter: () => runCommand('editConcept'),
      '*': () => outline.unfoldAll(),
    }
    const next = rowAfterKey(event.key, active, outline.rows.length)
    if (next !== undefined) choose(next, event)
    else if (actions[event.key]) actions[event.key]()
    else return
    event.preventDefault()
  }

  function dragOver(event: DragEvent & { currentTarget: HTMLElement }, index: number): void {
    const zone = zoneAt(event.clientY - event.currentTarget.getBoundingClientRect().top, rowHeight)
    dragging.over(`${index}:${zone}`, () => dropOf(bench, outline.rows[index], zone), event)
  }
</script>

<div class="outline">
  <div class="outline-columns eyebrow titles">
    <span class="row">
      <Button variant="quiet" icon={UnfoldAll} label="Unfold all" onclick={() => outline.unfoldAll()} />
      <Button variant="quiet" icon={FoldAll} label="Fold all" onclick={foldAll} />
    </span>
    <span class="number">Below</span>
    <span class="number">{hasDocuments(session.project.corpus) ? 'Documents' : ''}</span>
    <span>Status</span>
  </div>
  <VirtualList
    items={outline.rows}
    {rowHeight}
    reveal={active}
    revealAgain={app.jumps}
    style="overflow-y: scroll"
    role="tree"
    aria-label="Outline"
    aria-multiselectable="true"
    aria-activedescendant={active >= 0 ? `outline-${active}` : undefined}
    {onkeydown}
    {@attach takeFocus}
  >
    {#snippet row(item, index)}
      {const [hovered, zone] = $derived(dragging.hover?.edit ? dragging.hover.key.split(':') : [])}
      <OutlineItem
        {bench}
        row={item}
        height={rowHeight}
        isCursor={bench.hasMany && index === active}
        id="outline-{index}"
        {...dragging.source(item, shown)}
        aria-selected={bench.hasMany ? bench.isSelected(item.concept) : index === active}
        data-zone={hovered === String(index) ? zone : undefined}
        data-refused={dragging.hover?.refused || undefined}
        ontoggle={() => toggle(index)}
        onpointerdowncapture={() => (chosenIndex = index)}
        ondblclick={() => runCommand('editConcept')}
        ondragover={(event) => dragOver(event, index)}
        ondrop={() => dragging.drop()}
      />
    {/snippet}
  </VirtualList>
</div>

<style>
  .outline {
    display: flex;
    flex: 1;
    flex-direction: column;
    background: var(--surface);
    contain: strict;
  }

  .outline :global(.outline-columns) {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 52px 84px 118px;
    align-items: center;
    gap: 16px;
    padding-right: 8px;
  }

  .outline .titles {
    --control-height: 26px;
    flex: none;
    padding: 1px 18px 1px 4px;
    border-bottom: 1px solid var(--border);
  }

  .titles .row {
    gap: 0;
  }
</style>
