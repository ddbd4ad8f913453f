<script lang="ts">
  import { untrack } from 'svelte'
  import { runCommand } from '../commands'
  import type { Workbench } from '../curate/workbench.svelte'
  import { attempt } from '../state/notices.svelte'
  import Callout from '../ui/Callout.svelte'
  import { takeFocus } from '../ui/take-focus'
  import { rowAfterKey } from '../ui/list-keys'
  import VirtualList from '../ui/VirtualList.svelte'
  import { dropOf, zoneAt, type Drop, type DropZone } from './drop'
  import type { OutlineRow } from './outline-rows'
  import { outlineOf } from './outline-state.svelte'
  import OutlineItem from './OutlineItem.svelte'

  let { bench }: { bench: Workbench } = $props()

  const rowHeight = 26
  const outline = $derived(outlineOf(bench.session))
  const selected = $derived(bench.subject?.concept.id)
  const selectedParent = $derived(bench.subject?.link?.parent)

  /** Below a concept with two parents, several rows stand for one link. The one last chosen wins. */
  let chosenIndex = $state(-1)
  const active = $derived.by(() => {
    const isSelected = (row?: OutlineRow): boolean =>
      row !== undefined && row.concept === selected && row.above?.concept === selectedParent
    return isSelected(outline.rows[chosenIndex]) ? chosenIndex : outline.rows.findIndex(isSelected)
  })

  $effect(() => {
    const parent = selected && selectedParent
    if (parent !== undefined && active < 0) untrack(() => outline.showChildrenOf(parent))
  })

  function choose(index: number): void {
    const row = outline.rows[Math.max(0, Math.min(outline.rows.length - 1, index))]
    chosenIndex = outline.rows.indexOf(row)
    bench.select(row.concept, row.above?.concept)
  }

  function toggle(index: number): void {
    // Folding must not hide the selection, or it would unfold again.
    choose(index)
    outline.toggle(outline.rows[index])
  }

  function onkeydown(event: KeyboardEvent): void {
    const row: OutlineRow | undefined = outline.rows[active]
    const isBranch = row !== undefined && bench.session.hierarchy.hasChildren(row.concept)
    const isUnfolded = isBranch && row.level.has(row.concept)
    const actions: Record<string, () => unknown> = {
      ArrowRight: () => (isUnfolded ? choose(active + 1) : isBranch && toggle(active)),
      ArrowLeft: () => (isUnfolded ? toggle(active) : row?.above && choose(outline.rows.indexOf(row.above))),
      Enter: () => runCommand('editConcept'),
    }
    const next = rowAfterKey(event.key, active, outline.rows.length)
    if (next !== undefined) choose(next)
    else if (actions[event.key]) actions[event.key]()
    else return
    event.preventDefault()
  }

  let dragged: OutlineRow | undefined
  let hover = $state.raw<Drop & { index: number; zone: DropZone }>()

  function dragOver(event: DragEvent & { currentTarget: HTMLElement }, index: number): void {
    if (!dragged) return
    event.preventDefault()
    const zone = zoneAt(event.clientY - event.currentTarget.getBoundingClientRect().top, rowHeight)
    if (hover?.index === index && hover.zone === zone) return
    hover = { ...dropOf(bench.session.hierarchy, dragged, outline.rows[index], zone), index, zone }
  }

  function drop(): void {
    const edit = hover?.edit
    if (edit) void attempt(() => bench.edit(edit))
    endDrag()
  }

  function endDrag(): void {
    dragged = hover = undefined
  }
</script>

<svelte:window ondragend={endDrag} />

<VirtualList
  items={outline.rows}
  {rowHeight}
  reveal={active}
  role="tree"
  aria-label="Outline"
  aria-activedescendant={active >= 0 ? `outline-${active}` : undefined}
  {onkeydown}
  {@attach takeFocus}
>
  {#snippet row(item, index)}
    <OutlineItem
      {bench}
      row={item}
      height={rowHeight}
      id="outline-{index}"
      aria-selected={index === active}
      data-drop={hover?.index === index && hover.edit ? hover.zone : undefined}
      data-refused={hover?.refused || undefined}
      ontoggle={() => toggle(index)}
      onpointerdown={() => choose(index)}
      ondblclick={() => runCommand('editConcept')}
      ondragstart={() => (dragged = item)}
      ondragover={(event) => dragOver(event, index)}
      ondrop={drop}
    />
  {/snippet}
</VirtualList>
{#if hover}
  <div class="preview"><Callout tone={hover.refused ? 'danger' : 'info'}>{hover.preview}</Callout></div>
{/if}

<style>
  .preview {
    position: absolute;
    inset: auto 8px 8px;
    pointer-events: none;
  }
</style>
