<script lang="ts">
  import { choicesOf, obstacleWords, presentPlace } from '@core/review/disputes'
  import type { Dispute } from '@core/review/reconcile'
  import { app } from '../state/app.svelte'
  import { attempt } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import Badge from '../ui/Badge.svelte'
  import Key from '../ui/Key.svelte'
  import { colleaguesOf } from './review-state.svelte'
  import VerdictList from './VerdictList.svelte'

  let { session, dispute }: { session: Session; dispute: Dispute } = $props()

  const choices = $derived(choicesOf(session.hierarchy, dispute))
  const concept = $derived(session.hierarchy.concepts.get(dispute.concept))
  const choose = (at: number): unknown =>
    choices[at] && attempt(() => colleaguesOf(session).settle(choices[at]))

  function onkeydown({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (
      /^[1-9]$/.test(key) &&
      !repeat &&
      !ctrlKey &&
      !metaKey &&
      !altKey &&
      !document.querySelector('dialog[open]')
    )
      choose(Number(key) - 1)
  }
</script>

<svelte:window {onkeydown} />

<section class="grow stack" aria-label="Question">
  <div>
    <div class="row">
      <h2 aria-live="polite">{session.hierarchy.label(dispute.concept)}</h2>
      <Badge tone={dispute.obstacle === 'unsure' ? 'info' : 'warning'}>
        {obstacleWords[dispute.obstacle]}
      </Badge>
    </div>
    <p class="muted">
      It is {presentPlace(session.hierarchy, dispute.concept)}.
      {#if concept}<button class="link" onclick={() => app.jumpTo(concept.id)}>Show it in Curate</button>{/if}
    </p>
  </div>
  {#if concept?.definition}<p>{concept.definition}</p>{/if}
  {#if dispute.refusal}<p>{dispute.refusal}</p>{/if}
  <VerdictList {session} verdicts={dispute.verdicts} />
  <div class="choices" role="group" aria-label="Your decision">
    {#each choices as { label, backers }, at (at)}
      <button class="row" onclick={({ detail }) => detail < 2 && choose(at)}>
        <Key name={String(at + 1)} />
        <span class="grow">{label}</span>
        <span class="muted small">{backers.join(', ')}</span>
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    gap: 16px;
    padding: 16px 20px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 17px;
  }

  .choices {
    display: grid;
    gap: 6px;
  }

  .choices button {
    gap: 10px;
    padding: 7px 10px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: left;
    cursor: pointer;
  }

  .choices button:hover {
    background: var(--hover);
  }
</style>
