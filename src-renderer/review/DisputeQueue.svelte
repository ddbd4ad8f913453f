<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check'
  import { obstacleWords } from '@core/review/disputes'
  import { counted } from '@core/wording'
  import { runCommand } from '../commands'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import { rowAfterKey } from '../ui/list-keys'
  import VirtualList from '../ui/VirtualList.svelte'
  import DisputeView from './DisputeView.svelte'
  import { colleaguesOf } from './review-state.svelte'

  let { session }: { session: Session } = $props()

  const id = $props.id()
  const rowHeight = 46
  const review = $derived(colleaguesOf(session))
  const { disputes } = $derived(review.outcome)
  const unreviewed = $derived(
    [...session.hierarchy.links()].filter(({ status }) => status === 'proposed').length,
  )
  const place = $derived(disputes.indexOf(review.dispute!))

  function onkeydown(event: KeyboardEvent): void {
    const row = rowAfterKey(event.key, place, disputes.length)
    if (row === undefined) return
    review.place = row
    event.preventDefault()
  }
</script>

<div class="card grow queue">
  {#if review.dispute}
    <div class="list">
      <h2 class="eyebrow">{counted(disputes.length, 'question')} for you</h2>
      <VirtualList
        items={disputes}
        {rowHeight}
        reveal={place}
        role="listbox"
        aria-label="Questions"
        aria-activedescendant="{id}-{place}"
        {onkeydown}
      >
        {#snippet row({ concept, obstacle }, at)}
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
          <div
            id="{id}-{at}"
            class="selectable"
            role="option"
            aria-selected={at === place}
            style:height="{rowHeight}px"
            onclick={() => (review.place = at)}
          >
            <p class="truncate">{session.hierarchy.label(concept)}</p>
            <p class="muted small truncate">{obstacleWords[obstacle]}</p>
          </div>
        {/snippet}
      </VirtualList>
    </div>
    <DisputeView {session} dispute={review.dispute} />
  {:else}
    <EmptyState
      icon={CircleCheck}
      title="Every question is settled"
      text="The reviewers’ verdicts are in the taxonomy, and their comments stand beside its concepts.{unreviewed >
      0
        ? ` ${counted(unreviewed, 'link')} of the drafter’s still wait${unreviewed > 1 ? '' : 's'} for review.`
        : ''}"
    >
      {#if unreviewed > 0}<Button variant="primary" onclick={() => runCommand('show-curate')}>
          Go on in Curate
        </Button>
      {:else}<Button variant="primary" onclick={() => runCommand('export')}>Export…</Button>{/if}
    </EmptyState>
  {/if}
</div>

<style>
  .queue {
    display: flex;
    padding: 0;
    overflow: hidden;
  }

  .list {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 240px;
    border-right: 1px solid var(--border);
  }

  h2 {
    padding: 14px 14px 8px;
  }

  .selectable {
    padding: 4px 14px;
  }
</style>
