<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import type { ConceptId } from '@core/taxonomy/model'
  import { lineage } from '@core/taxonomy/tree-order'
  import { grouped } from '@core/wording'
  import CommandButton from '../commands/CommandButton.svelte'
  import type { Drop } from '../curate/dragging.svelte'
  import { acceptableOf, acceptEdit, nameOfAll } from '../curate/edits'
  import { mostOnBoard } from '../curate/modes'
  import type { Workbench } from '../curate/workbench.svelte'
  import { attempt } from '../state/notices.svelte'
  import Button from '../ui/Button.svelte'
  import { onceAClick } from '../ui/take-focus'

  interface Props {
    bench: Workbench
    parent?: ConceptId
    /** The board shows one branch, and not the top level. */
    isOpened: boolean
    /** New headings wait for their terms. */
    isFilling: boolean
    hidden: number
    onopen: (id?: ConceptId) => void
    onmore: () => void
  }

  let { bench, parent, isOpened, isFilling, hidden, onopen, onmore }: Props = $props()

  const { session, dragging } = $derived(bench)
  const trail = $derived(parent === undefined ? [] : lineage(session.hierarchy, parent).slice(-4))
  const undecided = $derived.by(() => {
    const all = acceptableOf(session.hierarchy, bench.review)
    if (!isOpened || parent === undefined) return all
    const branch = session.hierarchy.subtree(parent)
    return all.filter(({ concept }) => concept !== parent && branch.has(concept))
  })

  const intoNewGroup = (): Drop => ({
    act: () => (bench.naming = { parent, members: bench.places }),
    preview: `Start a new group with ${nameOfAll(session.hierarchy, bench.places)}.`,
  })
</script>

<div class="row bar">
  <nav class="row grow truncate" aria-label="Level on the board">
    <button class="link" onclick={() => onopen()}>Top level</button>
    {#each trail as id (id)}
      <span class="muted" aria-hidden="true">›</span>
      <button class="link truncate" onclick={() => onopen(id)} {...dragging.target(`trail:${id}`, id)}>
        {session.hierarchy.label(id)}
      </button>
    {/each}
    {#if isFilling}<strong class="truncate hint">Sorting the terms into your headings…</strong>
    {:else}<span class="small muted truncate hint">Drag a term to where it belongs.</span>{/if}
  </nav>
  {#if hidden > 0}<Button onclick={onmore}>Show more ({grouped(hidden)})</Button>{/if}
  {#if !isOpened}<CommandButton id="headings">My own headings…</CommandButton>{/if}
  <Button
    icon={Plus}
    id="new-group"
    title="Name a new group, and see it fill. Or drop its first term here."
    onclick={() => (bench.naming = { parent, members: [] })}
    {...dragging.targetWith('new', intoNewGroup)}
  >
    New group
  </Button>
  {#if undecided.length > 0 && !isFilling}
    <Button
      variant={undecided.length <= mostOnBoard ? 'primary' : 'plain'}
      title="Accept all that is undecided {isOpened
        ? 'in this branch'
        : '(Shift+C)'} where it stands, at any depth"
      onclick={onceAClick(() =>
        attempt(() =>
          bench.apply(
            () => acceptEdit(undecided),
            () => {},
          ),
        ),
      )}
    >
      Accept all {grouped(undecided.length)}
    </Button>
  {/if}
</div>

<style>
  .bar {
    --control-height: 26px;
    flex: none;
    height: 40px;
    padding: 0 18px 0 14px;
  }

  nav {
    gap: 6px;
  }

  .hint {
    flex: 1;
    margin-left: 10px;
  }
</style>
