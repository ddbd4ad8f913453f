<script lang="ts">
  import { typicalMembers } from '@core/drafting/groups/typical-members'
  import { counted } from '@core/wording'
  import { runCommand } from '../../commands'
  import DocumentCount from '../../documents/DocumentCount.svelte'
  import LinkStatus from '../LinkStatus.svelte'
  import RenameMark from '../RenameMark.svelte'
  import type { Place } from '../selection'
  import { linkAt } from '../subject'
  import type { Workbench } from '../workbench.svelte'

  let { bench, place, index }: { bench: Workbench; place: Place; index: number } = $props()

  const { session, dragging } = $derived(bench)
  const id = $derived(place.concept)
  const isRoot = $derived(id === bench.top.parent)
  const size = $derived(bench.sizeBelow(id))
  const members = $derived(
    (isRoot ? bench.top.loose.slice(0, 14) : typicalMembers(session.hierarchy, id, 14))
      .map((member) => session.hierarchy.label(member))
      .join(' · '),
  )
</script>

<div
  class={[
    'row selectable group',
    place.parent !== undefined && 'below',
    bench.hasMany && bench.cursor?.concept === id && 'cursor',
  ]}
  id="group-{index}"
  role="row"
  aria-rowindex={index + 1}
  ondblclick={() => runCommand('editConcept')}
  {...dragging.source(place, () => bench.topPlaces())}
  {...dragging.target(`group:${id}`, id)}
>
  <span class="row" role="gridcell">
    <LinkStatus
      link={linkAt(session.hierarchy, place)}
      top={!bench.isOpen(id)}
      isGroup
      threshold={bench.threshold}
    />
  </span>
  <div class="grow" role="gridcell">
    <p class="row">
      <strong class="truncate label" data-name={id}>{session.hierarchy.label(id)}</strong>
      <RenameMark {bench} {place} />
      {#if isRoot}<span class="small muted">the root</span>{/if}
      {#if session.hierarchy.concepts.get(id)?.status === 'proposed'}<span class="small proposed">
          proposed
        </span>{/if}
    </p>
    <p class="small muted truncate">
      {#if isRoot}{members && `In no group: ${members}`}{:else}{members || 'No term has gone here yet.'}{/if}
    </p>
  </div>
  <div class="small muted number size" role="gridcell">
    <p>{counted(size, 'concept')}</p>
    <DocumentCount {session} concept={id} />
  </div>
</div>

<style>
  .group {
    gap: 10px;
    height: 46px;
    padding: 0 14px 0 16px;
    border-bottom: 1px solid var(--border);
    line-height: 1.35;
  }

  .below {
    padding-left: 38px;
  }

  strong {
    font-weight: 600;
  }

  .proposed {
    color: var(--info);
  }

  .size {
    flex: none;
    min-width: 84px;
  }
</style>
