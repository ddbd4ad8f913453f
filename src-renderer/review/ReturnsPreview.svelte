<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { counted } from '@core/wording'
  import { attempt } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Callout from '../ui/Callout.svelte'
  import Field from '../ui/Field.svelte'
  import VirtualList from '../ui/VirtualList.svelte'
  import { colleaguesOf } from './review-state.svelte'

  let { session }: { session: Session } = $props()

  const rowHeight = 30
  const mostLines = 200
  const review = $derived(colleaguesOf(session))
  const { applied, disputes } = $derived(review.outcome)
  const known = $derived(new Set(Array.from(session.hierarchy.verdicts.values(), ({ reviewer }) => reviewer)))
</script>

<div class="panes">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="stack files" role="group" aria-label="Files" tabindex="0">
    {#each review.staged as staged, at (at)}
      <section class="card stack" aria-label={staged.file}>
        <div class="row">
          <h2 class="grow truncate" title={staged.file}>{staged.file}</h2>
          <span class="muted">{counted(staged.statements.length, 'verdict')}</span>
          <Button
            variant="quiet"
            icon={X}
            label="Leave out {staged.file}"
            onclick={() => review.drop(staged)}
          />
        </div>
        <Field
          label="Reviewer"
          hint={known.has(staged.reviewer)
            ? 'These replace this reviewer’s earlier answers to the same questions.'
            : undefined}
        >
          <input
            value={staged.reviewer}
            onchange={({ currentTarget }) =>
              review.rename(staged, currentTarget.value.trim() || staged.reviewer)}
          />
        </Field>
        {#if staged.unclear.length > 0}
          <Callout tone="warning">
            <strong>Unclear ({staged.unclear.length})</strong>
            {#each staged.unclear.slice(0, mostLines) as line, place (place)}<p>{line}</p>{/each}
          </Callout>
        {/if}
        {#each staged.notes.slice(0, mostLines) as line, place (place)}<p class="muted small">
            {line}
          </p>{/each}
      </section>
    {/each}
  </div>

  <section class="card grow outcome" aria-label="What will be applied">
    <h2>
      {applied.length > 0
        ? `${counted(applied.length, 'change')} that nobody disputes`
        : 'No change to the taxonomy'}
    </h2>
    <VirtualList items={applied} {rowHeight} role="list" aria-label="Changes">
      {#snippet row({ summary, reviewers })}
        <div class="row change" role="listitem" style:height="{rowHeight}px">
          <span class="grow truncate" title={summary}>{summary}</span>
          <span class="muted small truncate">{reviewers.join(', ')}</span>
        </div>
      {/snippet}
    </VirtualList>
    <footer class="row">
      <p class="grow">
        {#if review.incoming.length === 0}The project already holds all that these files say.
        {:else if disputes.length > 0}You will then be asked {counted(disputes.length, 'question')}.
        {:else}No conflict, and nobody is unsure.{/if}
      </p>
      <Button onclick={() => (review.staged = [])}>Cancel</Button>
      <Button
        variant="primary"
        disabled={review.incoming.length === 0}
        onclick={() => attempt(() => review.apply())}
      >
        Apply
      </Button>
    </footer>
  </section>
</div>

<style>
  .panes {
    display: flex;
    flex: 1;
    gap: 12px;
    min-height: 0;
  }

  .files {
    flex: none;
    width: 420px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  .files section {
    gap: 8px;
    padding-top: 10px;
  }

  .outcome {
    display: flex;
    flex-direction: column;
    padding: 0;
  }

  .outcome h2,
  footer {
    padding: 12px 16px;
  }

  footer {
    border-top: 1px solid var(--border);
  }

  .change {
    padding: 0 16px;
  }
</style>
