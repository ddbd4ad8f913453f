<script lang="ts">
  import FileInput from '@lucide/svelte/icons/file-input'
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet'
  import Users from '@lucide/svelte/icons/users'
  import { reviewersOf } from '@core/review/reconcile'
  import { counted, firstOf } from '@core/wording'
  import { runCommand } from '../commands'
  import { attempt } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Callout from '../ui/Callout.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Screen from '../ui/Screen.svelte'
  import DisputeQueue from './DisputeQueue.svelte'
  import ReturnsPreview from './ReturnsPreview.svelte'
  import ReviewSummary from './ReviewSummary.svelte'
  import { colleaguesOf } from './review-state.svelte'

  let { session }: { session: Session } = $props()

  const review = $derived(colleaguesOf(session))
  const verdicts = $derived([...session.hierarchy.verdicts.values()])
  const isArranged = $derived(session.hierarchy.isArranged)
  const isEmpty = $derived(verdicts.length + review.staged.length === 0)
  const description = $derived.by(() => {
    if (review.staged.length > 0) return 'Nothing changes until you apply it, and one undo takes it back.'
    if (isEmpty) return 'Ask colleagues, and take in what they say.'
    return `${counted(verdicts.length, 'verdict')} from ${firstOf(reviewersOf(verdicts), 5, ', ')}.`
  })
</script>

{#snippet buttons()}
  <Button
    icon={FileSpreadsheet}
    variant={isEmpty ? 'primary' : 'plain'}
    onclick={() => runCommand('writeSheet')}
  >
    Write a sheet…
  </Button>
  <Button icon={FileInput} onclick={() => runCommand('takeInReviews')}>Take in files…</Button>
{/snippet}

<Screen title="Review" {description} actions={isEmpty ? undefined : buttons}>
  {#if isEmpty}
    <EmptyState
      icon={Users}
      title={isArranged ? 'Have colleagues check the taxonomy' : 'Nothing to review yet'}
      text={isArranged
        ? 'Send a sheet of questions, or a project file. When it comes back, what the reviewers agree on is applied, and you are asked only about the rest.'
        : 'Draft or open a taxonomy first.'}
      children={isArranged ? buttons : undefined}
    />
  {:else if review.staged.length > 0}
    <ReturnsPreview {session} />
  {:else}
    {#if review.outcome.applied.length > 0}
      <Callout>
        Nothing stands in the way of the verdicts on {counted(review.outcome.applied.length, 'concept')} any more.
        <button class="link" onclick={() => attempt(() => review.apply())}>Apply them</button>
      </Callout>
    {/if}
    <div class="panes">
      <DisputeQueue {session} />
      <ReviewSummary {session} {verdicts} />
    </div>
  {/if}
</Screen>

<style>
  .panes {
    display: flex;
    flex: 1;
    gap: 12px;
    min-height: 0;
  }
</style>
