<script lang="ts">
  import { counted, grouped, percent } from '@core/wording'
  import { app } from '../state/app.svelte'
  import type { Session } from '../state/session.svelte'
  import CoveringTerms from './CoveringTerms.svelte'
  import { documentIndexOf } from './document-index.svelte'
  import { documentsViewOf } from './documents-view.svelte'
  import IndexStatus from './IndexStatus.svelte'
  import ThemesByYear from './ThemesByYear.svelte'

  let { session }: { session: Session } = $props()

  const page = 60
  let shown = $state(page)
  const index = $derived(documentIndexOf(session))
  const { rollUp, catalogue } = $derived(index)
  const uncovered = $derived(rollUp?.uncovered() ?? [])
  const unused = $derived(rollUp?.unused().filter((id) => index.count(id) === 0) ?? [])

  /** A few documents in thousands must not be rounded away. */
  function shareOf(count: number, total: number): string {
    return count > 0 && count < total / 100 ? 'under 1%' : percent(count / Math.max(1, total))
  }
</script>

{#if rollUp && catalogue}
  <div class="coverage">
    <ThemesByYear {session} {rollUp} years={catalogue.years} />
    <div class="stack">
      <section class="card stack" aria-label="Documents with no concept">
        <div>
          <h2>Documents with no concept</h2>
          <p class="muted">
            {#if uncovered.length === 0}None: every document mentions a concept.
            {:else}
              <button class="link" onclick={() => documentsViewOf(session).browse({ kind: 'uncovered' })}>
                {counted(uncovered.length, 'document')}
              </button>
              of {grouped(rollUp.documentCount)} ({shareOf(uncovered.length, rollUp.documentCount)}).
            {/if}
          </p>
        </div>
        {#if uncovered.length > 0}<CoveringTerms {session} store={catalogue.store} {uncovered} />{/if}
      </section>
      <section class="card stack" aria-label="Concepts with no document">
        <div>
          <h2>Concepts with no document</h2>
          <p class="muted">
            {#if unused.length === 0}None: every concept, or one below it, is mentioned.
            {:else}{grouped(unused.length)} of {grouped(session.hierarchy.concepts.size)}. No {session.project
                .settings.match === 'tags'
                ? 'keyword names'
                : 'title or text mentions'} them: a synonym may be all that they lack.{/if}
          </p>
        </div>
        {#if unused.length > 0}
          <ul>
            {#each unused.slice(0, shown) as id (id)}
              <li>
                <button class="link" onclick={() => app.jumpTo(id)}>{session.hierarchy.label(id)}</button>
              </li>
            {/each}
          </ul>
          {#if unused.length > shown}
            <button class="link" onclick={() => (shown += 5 * page)}>
              Show more ({grouped(unused.length - shown)} left)
            </button>
          {/if}
        {/if}
      </section>
    </div>
  </div>
{:else}<IndexStatus {index} />{/if}

<style>
  .coverage {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(320px, 31vw, 460px);
    align-items: start;
    gap: 16px;
  }

  ul {
    margin: 0;
    padding: 0;
    max-height: 240px;
    overflow-y: auto;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
