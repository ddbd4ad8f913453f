<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right'
  import Check from '@lucide/svelte/icons/check'
  import Flag from '@lucide/svelte/icons/flag'
  import type { Member } from '@core/taxonomy/families'
  import type { ConceptId } from '@core/taxonomy/model'
  import { isFlagged } from '@core/taxonomy/review-queue'
  import { grouped, percent } from '@core/wording'
  import { runCommand } from '../../commands'
  import { attempt } from '../../state/notices.svelte'
  import { onceAClick } from '../../ui/take-focus'
  import { moveEdit } from '../edits'
  import { rivalCount, rivalsOf } from '../subject'
  import { doubtWords } from '../words'
  import type { Workbench } from '../workbench.svelte'

  interface Props {
    bench: Workbench
    member: Member
    index: number
  }

  let { bench, member, index }: Props = $props()

  const { families, session, dragging } = $derived(bench)
  const { concept: id, parent, depth } = $derived(member)
  const label = $derived(session.hierarchy.label(id))
  const standing = $derived(families.standing(id))
  const place = $derived(families.placeOf(id))
  const link = $derived(parent === undefined ? undefined : session.hierarchy.link(id, parent))
  const children = $derived(bench.sizeBelow(id))
  const rivals = $derived(standing === 'open' ? rivalsOf(session.hierarchy, id, Infinity) : [])
  const isOut = $derived(
    standing === 'open' ? !families.isTicked(id) : standing !== 'accepted' && standing !== 'context',
  )

  const outcome = $derived.by(() => {
    if (standing === 'accepted') return link?.relation ? `Accepted as a ${link.relation}` : 'Accepted'
    if (standing === 'context') return ''
    if (standing === 'rejected') return 'Rejected here'
    if (standing === 'elsewhere')
      return place.parent === undefined
        ? 'Now a top concept'
        : `Now under ${session.hierarchy.label(place.parent)}`
    const survivor = session.hierarchy.retired.get(id)?.replacedBy
    return survivor ? `Merged into ${session.hierarchy.label(survivor)}` : 'Deleted'
  })

  function send(to: ConceptId): void {
    void attempt(() => bench.edit(moveEdit(session.hierarchy, bench.places, to)))
  }
</script>

<div
  class={['member-columns selectable member', bench.hasMany && bench.cursor?.concept === id && 'cursor']}
  id="member-{index}"
  role="row"
  aria-rowindex={index + 1}
  {...standing !== 'gone' && dragging.source(place, () => families.places())}
  {...standing !== 'gone' && dragging.target(`member:${id}`, id)}
>
  <span class="row name" role="gridcell" style:padding-left="{22 * depth}px">
    {#if standing === 'open' && parent !== undefined}
      <input
        type="checkbox"
        tabindex="-1"
        aria-label="{label} belongs here"
        checked={!isOut}
        onchange={() => families.toggle([id])}
      />
    {:else if standing === 'accepted'}
      <Check size={15} color="var(--accent)" aria-hidden="true" />
    {:else if standing !== 'open' && standing !== 'context'}
      <ArrowRight size={15} color="var(--muted)" aria-hidden="true" />
    {/if}
    <span
      class={[
        'truncate label',
        standing === 'context' && 'context',
        isOut && 'muted',
        isOut && standing !== 'elsewhere' && 'out',
      ]}
      title={label}
    >
      {label}
    </span>
    {#if children > 0}<span class="small muted" title="The concepts below it, which go where it goes">
        +{grouped(children)}
      </span>{/if}
  </span>
  <span class="row small muted likely" role="gridcell" title={link && doubtWords(link)}>
    {#if link?.status === 'proposed'}
      {#if isFlagged(link, bench.threshold)}
        <Flag size={12} color="var(--warning)" role="img" aria-label="Flagged" />
      {/if}
      {link.confidence === undefined ? '' : percent(link.confidence)}
    {/if}
  </span>
  <span class="row small choices" role="gridcell">
    {#if standing === 'open'}
      <span class="grow rivals">
        {#each rivals as { parent: rival, probability }, at (at)}
          {const name = $derived(session.hierarchy.label(rival))}
          <button
            class="chip truncate"
            tabindex="-1"
            title="Move under {name}: {percent(probability)} likely"
            onclick={onceAClick(() => send(rival))}
          >
            {#if at < rivalCount}<span class="digit" aria-hidden="true">{at + 1}</span>{/if}<span
              class="label"
            >
              {name}
            </span>
          </button>
        {/each}
      </span>
      <button class="link" tabindex="-1" onclick={() => runCommand('move')}> Other… </button>
      <button class="link" tabindex="-1" onclick={() => (bench.showsEvidence = true)}> Why </button>
    {:else}
      <span class="muted truncate">{outcome}</span>
    {/if}
  </span>
</div>

<style>
  .member {
    height: 28px;
  }

  input {
    flex: none;
    width: 15px;
    height: 15px;
    margin: 0;
  }

  .likely {
    gap: 5px;
    justify-content: flex-end;
    font-variant-numeric: tabular-nums;
  }

  .context {
    font-weight: 600;
  }

  .out {
    text-decoration: line-through;
  }

  /* The candidates that do not fit wrap out of sight, whole. */
  .rivals {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    height: 22px;
    overflow: hidden;
  }

  .chip {
    display: block;
    max-width: 190px;
    height: 22px;
    border-color: var(--border);
    color: var(--muted);
    cursor: pointer;
  }

  .chip:hover {
    border-color: var(--accent);
    color: var(--text);
  }

  .digit {
    margin: 0 4px 0 -2px;
    color: var(--accent);
    font-size: 11px;
    font-weight: 600;
  }

  .member:not(:hover, [aria-selected='true']) .link {
    opacity: 0;
  }
</style>
