<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import GitFork from '@lucide/svelte/icons/git-fork'
  import type { HTMLAttributes } from 'svelte/elements'
  import LinkStatus from '../curate/LinkStatus.svelte'
  import type { Workbench } from '../curate/workbench.svelte'
  import type { OutlineRow } from './outline-rows'

  interface Props extends HTMLAttributes<HTMLDivElement> {
    bench: Workbench
    row: OutlineRow
    height: number
    ontoggle: () => void
  }

  let { bench, row, height, ontoggle, ...rest }: Props = $props()

  const concept = $derived(bench.session.hierarchy.concepts.get(row.concept))
  const link = $derived(row.above && bench.session.hierarchy.link(row.concept, row.above.concept))
  const isBranch = $derived(bench.session.hierarchy.hasChildren(row.concept))
  const isUnfolded = $derived(isBranch && row.level.has(row.concept))
</script>

<div
  {...rest}
  class="row selectable item"
  role="treeitem"
  draggable="true"
  aria-level={row.depth + 1}
  aria-expanded={isBranch ? isUnfolded : undefined}
  title={concept?.label}
  style:height="{height}px"
  style:--indent="min({4 + row.depth * 14}px, 55%)"
>
  <span
    class={['twisty', isUnfolded && 'unfolded']}
    aria-hidden="true"
    onclick={() => isBranch && ontoggle()}
    ondblclick={(event) => event.stopPropagation()}
  >
    {#if isBranch}<ChevronRight size={14} />{/if}
  </span>
  <span class="grow truncate label">{concept?.label}</span>
  {#if link?.relation === 'part'}<span class="small muted">part</span>{/if}
  {#if bench.session.hierarchy.parentLinks(row.concept).length > 1}
    <GitFork size={13} color="var(--muted)" role="img" aria-label="Has several parents" />
  {/if}
  <LinkStatus {link} top={concept?.top} threshold={bench.threshold} />
</div>

<style>
  .item {
    --mark: var(--accent);
    position: relative;
    gap: 4px;
    padding: 0 10px 0 var(--indent);
  }

  .twisty {
    display: grid;
    flex: none;
    align-self: stretch;
    place-items: center;
    width: 18px;
    color: var(--muted);
  }

  .unfolded {
    rotate: 90deg;
  }

  [data-refused] {
    --mark: var(--danger);
  }

  [data-drop]::after {
    position: absolute;
    inset: 0 4px 0 var(--indent);
    border: 0 solid var(--mark);
    content: '';
    pointer-events: none;
  }

  [data-drop='onto']::after {
    border-width: 2px;
    border-radius: var(--radius);
  }

  [data-drop='before']::after {
    border-top-width: 2px;
  }

  [data-drop='after']::after {
    border-bottom-width: 2px;
  }
</style>
