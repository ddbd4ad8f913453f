<script lang="ts">
  import { untrack } from 'svelte'
  import type { CoveringTerm } from '@core/tagging/covering-terms'
  import type { Store } from '@core/tagging/document-store'
  import { grouped } from '@core/wording'
  import { applyWithNotice } from '../state/editing'
  import { runJob } from '../state/jobs'
  import { Latest } from '../state/latest.svelte'
  import { attempt } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import { documentIndexOf } from './document-index.svelte'
  import { openDocuments } from './open-documents'

  let { session, store, uncovered }: { session: Session; store: Store; uncovered: number[] } = $props()

  const fewShown = 6
  let showsAll = $state(false)
  const latest = new Latest<CoveringTerm[]>()
  const labels = $derived(new Set(Array.from(session.hierarchy.concepts.values(), ({ label }) => label)))
  const terms = $derived(latest.value?.filter(({ label }) => !labels.has(label)))
  /** Most edits leave the same documents uncovered. */
  const subject = $derived(`${store.key} ${uncovered.join()}`)

  $effect(() => {
    void subject
    void latest.request(() => untrack(findTerms))
  })

  function findTerms(): Promise<CoveringTerm[]> {
    const { suggestions, retired } = session.hierarchy
    const offered = [...suggestions.values()]
    return runJob('coverDocuments', {
      store,
      uncovered,
      tagging: documentIndexOf(session).tagging(offered.filter(({ excluded }) => !excluded)),
      unwanted: [...retired.values(), ...offered.filter(({ excluded }) => excluded)].map(
        ({ label }) => label,
      ),
    })
  }

  function add({ label, synonyms }: CoveringTerm): void {
    void attempt(() => applyWithNotice(session, { type: 'addTerms', terms: [{ label, synonyms }] }))
  }
</script>

{#if terms?.length}
  <table aria-label="Terms that would cover them" aria-busy={latest.busy}>
    <thead>
      <tr>
        <th>Would cover them</th>
        <th class="number count">Documents</th>
        <th class="number count" title="Those that no term above it covers">Further</th>
        <th class="action"><span class="visually-hidden">Add</span></th>
      </tr>
    </thead>
    <tbody>
      {#each showsAll ? terms : terms.slice(0, fewShown) as term (term.label)}
        {const { label, documents } = $derived(term)}
        <tr>
          <td class="truncate" title={label}>{label}</td>
          <td class="number">
            <button
              class="link"
              onclick={() => openDocuments(session, { kind: 'listed', title: label, documents })}
            >
              {grouped(documents.length)}
            </button>
          </td>
          <td class="number muted">+{grouped(term.gain)}</td>
          <td class="number"><Button aria-label="Add {label}" onclick={() => add(term)}>Add</Button></td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if !showsAll && terms.length > fewShown}
    <button class="link" onclick={() => (showsAll = true)}>Show {terms.length - fewShown} more</button>
  {/if}
{:else}
  <p class="muted">
    {latest.error ??
      (latest.busy || !terms ? 'Looking for terms that would cover them…' : 'They have no term in common.')}
  </p>
{/if}

<style>
  table {
    table-layout: fixed;
  }

  th,
  td {
    padding: 3px 0;
  }

  .count {
    width: 70px;
  }

  .action {
    width: 66px;
  }
</style>
