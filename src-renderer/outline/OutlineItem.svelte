<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import GitFork from '@lucide/svelte/icons/git-fork'
  import type { HTMLAttributes } from 'svelte/elements'
  import { grouped, percent } from '@core/wording'
  import LinkStatus from '../curate/LinkStatus.svelte'
  import { doubtWords } from '../curate/words'
  import type { Workbench } from '../curate/workbench.svelte'
  import DocumentCount from '../documents/DocumentCount.svelte'
  import type { OutlineRow } from './outline-rows'

  interface Props extends HTMLAttributes<HTMLDivElement> {
    bench: Workbench
    row: OutlineRow
    height: number
    isCursor: boolean
    ontoggle: () => void
  }

  let { bench, row, height, isCursor, ontoggle, ...rest }: Props = $props()

  const { session } = $derived(bench)
  const concept = $derived(session.hierarchy.concepts.get(row.concept))
  const label = $derived(session.hierarchy.label(row.concept))
  const link = $derived(
    row.parent === undefined ? undefined : session.hierarchy.link(row.concept, row.parent),
  )
  const below = $derived(bench.sizeBelow(row.concept))
  const isUnfolded = $derived(below > 0 && row.level.has(row.concept))
  const status = $derived.by(() => {
    if (!link) return !bench.isOpen(row.concept) ? 'Top concept' : below > 0 ? 'Top concept?' : 'Unsorted'
    if (link.status === 'accepted')
      return { kind: 'Kind', part: 'Part', topic: 'Topic' }[link.relation ?? 'kind']
    return link.confidence === undefined ? 'Proposed' : `${percent(link.confidence)} likely`
  })
</script>

<div
  {...rest}
  class={['outline-columns selectable item', isCursor && 'cursor']}
  role="treeitem"
  aria-level={row.depth + 1}
  aria-expanded={below > 0 ? isUnfolded : undefined}
  style:height="{height}px"
  style:--indent="min({4 + row.depth * 16}px, 300px, 40%)"
>
  <span class="row name">
    <span
      class={['twisty', isUnfolded && 'unfolded']}
      aria-hidden="true"
      onpointerdown={(event) => below > 0 && event.stopPropagation()}
      onclick={(event) => below > 0 && (event.stopPropagation(), ontoggle())}
      ondblclick={(event) => event.stopPropagation()}
    >
      {#if below > 0}<ChevronRight size={14} />{/if}
    </span>
    {#if concept?.notation}<span class="small muted">{concept.notation}</span>{/if}
    <span class={['truncate label', concept?.heading && 'heading']} title={label}>{label}</span>
    {#if concept?.status === 'proposed'}<span class="small proposed">proposed</span>{/if}
    {#if session.hierarchy.parentLinks(row.concept).length > 1}
      <GitFork size={13} color="var(--muted)" role="img" aria-label="Has several parents" />
    {/if}
  </span>
  <span class="small muted number">{below > 0 ? grouped(below) : ''}</span>
  <span class="small muted number">
    <DocumentCount {session} concept={row.concept} bare />
  </span>
  <span class="row small muted status" title={link?.status === 'proposed' ? doubtWords(link) : undefined}>
    <LinkStatus {link} top={!bench.isOpen(row.concept)} threshold={bench.threshold} />{status}
  </span>
</div>

<style>
  .item {
    --mark: var(--accent);
    position: relative;
  }

  .name {
    gap: 5px;
    height: 100%;
    padding-left: var(--indent);
  }

  .heading {
    font-weight: 600;
  }

  .proposed {
    color: var(--info);
  }

  .status {
    gap: 6px;
    white-space: nowrap;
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

  [data-zone]::after {
    position: absolute;
    inset: 0 4px 0 var(--indent);
    border: 0 solid var(--mark);
    content: '';
    pointer-events: none;
  }

  [data-zone='onto']::after {
    border-width: 2px;
    border-radius: var(--radius);
  }

  [data-zone='before']::after {
    border-top-width: 2px;
  }

  [data-zone='after']::after {
    border-bottom-width: 2px;
  }
</style>
