<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag'
  import Shuffle from '@lucide/svelte/icons/shuffle'
  import X from '@lucide/svelte/icons/x'
  import { levelCount } from '@core/taxonomy/levels'
  import { endAlike } from '@core/taxonomy/names'
  import { isFlagged } from '@core/taxonomy/review-queue'
  import { grouped } from '@core/wording'
  import type { Drop } from '../curate/dragging.svelte'
  import { acceptEdit, deleteEdit } from '../curate/edits'
  import RenameMark from '../curate/RenameMark.svelte'
  import type { Place } from '../curate/selection'
  import { linkAt } from '../curate/subject'
  import type { Workbench } from '../curate/workbench.svelte'
  import { attempt } from '../state/notices.svelte'
  import { onceAClick } from '../ui/take-focus'
  import { resortingOf } from './resorting.svelte'

  interface Props {
    bench: Workbench
    place: Place
    shown: () => Place[]
    /** It heads a card or a run, whose chips are its children. */
    level?: 'card' | 'run'
    size?: number
    onopen: () => void
  }

  let { bench, place, shown, level, size, onopen }: Props = $props()

  const { session, dragging } = $derived(bench)
  const concept = $derived(session.hierarchy.concepts.get(place.concept))
  const link = $derived(linkAt(session.hierarchy, place))
  /** Below a term. Among headings, a kind is named too, unless the names show it: it may well be only a topic. */
  const relation = $derived.by(() => {
    if (!link || session.hierarchy.concepts.get(link.parent)?.heading) return undefined
    const [label, above] = [link.child, link.parent].map((id) => session.hierarchy.ownLabel(id))
    const isPlain = bench.headings.length === 0 || endAlike(label, above)
    return link.relation ?? (isPlain ? undefined : 'kind')
  })
  const otherRelation = $derived(relation === 'topic' ? 'kind' : 'topic')
  const count = $derived(size ?? (level ? 0 : session.hierarchy.childLinks(place.concept).length))
  const isResorted = $derived(link?.status === 'proposed' && resortingOf(session).marked.has(place.concept))
  const isCursor = $derived(bench.cursor?.concept === place.concept && bench.cursor.parent === place.parent)

  /** In a flat list, a drop on a term of another group is aimed at that group. */
  function dropOnChip(): Drop {
    const comesFromAfar =
      place.parent !== undefined && bench.places.some(({ parent }) => parent !== place.parent)
    return dragging.moveUnder(
      comesFromAfar && levelCount(session.hierarchy) <= 2 ? place.parent : place.concept,
    )
  }
</script>

<div
  class={[
    level ? `row head ${level}-head` : 'chip',
    bench.isOpen(place.concept) && 'undecided',
    isResorted && 'resorted',
    isCursor && 'cursor',
  ]}
  id={isCursor ? 'board-cursor' : undefined}
  role="option"
  data-name={place.concept}
  title={isResorted ? 'Re-sorted here after one of your answers' : undefined}
  ondblclick={onopen}
  {...dragging.source(place, shown)}
  {...!level && dragging.targetWith(`chip:${place.parent}:${place.concept}`, dropOnChip)}
>
  {#if link && isFlagged(link, bench.threshold)}
    <Flag size={11} color="var(--warning)" role="img" aria-label="Flagged" />
  {/if}
  {#if isResorted && !level}<Shuffle size={11} color="var(--info)" role="img" aria-label="Re-sorted" />{/if}
  <span class={['label', !level && 'truncate']}>{session.hierarchy.label(place.concept)}</span>
  {#if relation}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
    <em
      class="small muted"
      title="Accept it as a {otherRelation} ({otherRelation === 'kind' ? 'Shift+K' : 'Shift+P'})"
      onpointerdown={(event) => event.stopPropagation()}
      onclick={onceAClick(() => attempt(() => bench.edit(acceptEdit([place], otherRelation))))}
    >
      {relation}
    </em>
  {/if}
  {#if level && concept?.heading}<RenameMark {bench} {place} />{/if}
  {#if concept?.status === 'proposed'}<span class="small proposed">proposed</span>{/if}
  {#if !concept?.heading && level !== 'card' && bench.isOpen(place.concept)}
    <span
      class="remove"
      aria-hidden="true"
      title="Not a concept (D)"
      onpointerdown={(event) => event.stopPropagation()}
      onclick={onceAClick(() => attempt(() => bench.edit(deleteEdit([place]))))}
    >
      <X size={10} />
    </span>
  {/if}
  {#if count > 0}<span class="small muted count">{level ? '' : '+'}{grouped(count)}</span>{/if}
</div>

<style>
  div {
    position: relative;
    cursor: default;
    user-select: none;
  }

  .remove {
    position: absolute;
    top: -6px;
    right: -4px;
    z-index: 1;
    display: none;
    padding: 1px;
    border: 1px solid var(--border-strong);
    border-radius: 50%;
    background: var(--surface);
    color: var(--muted);
    cursor: pointer;
  }

  div:hover:not(:active) .remove,
  .remove:hover {
    display: flex;
  }

  .remove:hover {
    color: var(--danger);
  }

  .chip {
    border-color: transparent;
    background: var(--accent-soft);
  }

  .chip.undecided {
    border: 1px dashed var(--border-strong);
    background: var(--surface);
  }

  .chip.resorted {
    border-color: var(--info);
    background: var(--info-soft);
  }

  .head {
    gap: 6px;
    width: 100%;
    padding: 1px 5px;
    border-radius: var(--radius);
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .card-head {
    padding: 3px 5px;
    font-size: 14px;
    line-height: 1.3;
  }

  .small {
    flex: none;
    font-weight: 400;
  }

  em:hover {
    text-decoration: underline;
    cursor: pointer;
  }

  .proposed {
    color: var(--info);
  }

  .head .count {
    margin-left: auto;
  }

  div[aria-selected='true']:is(.chip, .head) {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  [aria-selected='true'] :global(:is(.small, svg)) {
    color: inherit;
    stroke: currentColor;
  }
</style>
