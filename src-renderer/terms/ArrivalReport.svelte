<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { hasExtension } from '@core/io/file-name'
  import type { Concept, ConceptId } from '@core/taxonomy/model'
  import { counted, firstOf, grouped } from '@core/wording'
  import { attempt } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Callout from '../ui/Callout.svelte'
  import { bringBack, mergeIntoOlder, setIncluded } from './term-actions'
  import { termSourcesOf, type Arrival } from './term-sources.svelte'
  import { termViewOf } from './term-view.svelte'

  let { session, arrival }: { session: Session; arrival: Arrival } = $props()

  const { added, suggested, present, deleted, notes, source, isFirst } = $derived(arrival)
  const excludedTerm = ({ id }: { id: ConceptId }): Concept | undefined => {
    const term = session.hierarchy.suggestions.get(id)
    return term?.excluded ? term : undefined
  }
  const excluded = $derived(present.filter(excludedTerm))
  const included = $derived(present.filter((each) => !excludedTerm(each)))

  /** Those that went by another name are the ones that a curator would look for in vain, and come first. */
  function namesOf(terms: Arrival['present']): string {
    const names = terms
      .map(({ label, id }) => ({ label, known: session.hierarchy.label(id) }))
      .sort((a, b) => Number(a.label === a.known) - Number(b.label === b.known))
      .map(({ label, known }) => (label === known ? label : `${label} (as “${known}”)`))
    return firstOf(names, 6)
  }

  function includeAnyway(): void {
    setIncluded(session, [...new Set(excluded.flatMap((each) => excludedTerm(each) ?? []))], true)
  }

  const synonyms = $derived([...termSourcesOf(session).likelySynonyms])
  const synonymNames = $derived(
    synonyms.map(([id, older]) => `${session.hierarchy.label(id)} (of “${session.hierarchy.label(older)}”)`),
  )

  function addAnyway(): void {
    bringBack(session, deleted)
    termSourcesOf(session).arrival = { ...arrival, deleted: [] }
  }
</script>

<Callout>
  <div class="report">
    <div class="grow">
      <p>
        <strong>
          {added.size > 0 ? counted(added.size, 'new term') : 'No new terms'}{source
            ? ` from ${source.file.name}`
            : ''}.
        </strong>
        {#if added.size > 0 && !isFirst}
          <button class="link" onclick={() => (termViewOf(session).filter = 'new')}>Show only these</button>
        {/if}
        {#if source && hasExtension(source.file.name, 'csv', 'tsv', 'txt', 'xlsx')}
          <button class="link" onclick={() => attempt(() => termSourcesOf(session).readAgain(arrival))}>
            Change how it is read…
          </button>
        {/if}
      </p>
      {#if suggested > 0}<p>{grouped(suggested)} more to pick from, unticked.</p>{/if}
      {#each notes as note, at (at)}<p>{note}</p>{/each}
      {#if included.length > 0}<p>Already there ({grouped(included.length)}): {namesOf(included)}.</p>{/if}
      {#if excluded.length > 0}
        <p>
          Excluded earlier, and left unticked ({grouped(excluded.length)}): {namesOf(excluded)}.
          <button class="link" onclick={includeAnyway}>Include {excluded.length > 1 ? 'them' : 'it'}</button>
        </p>
      {/if}
      {#if synonyms.length > 0}
        <p>
          Likely synonyms ({grouped(synonyms.length)}): {firstOf(synonymNames, 6)}.
          <button class="link" onclick={() => mergeIntoOlder(session, synonyms)}>
            Merge {synonyms.length > 1 ? 'them all' : 'it'}
          </button>
        </p>
      {/if}
      {#if deleted.length > 0}
        <p>
          Deleted earlier, and left out ({grouped(deleted.length)}): {firstOf(deleted, 6)}.
          <button class="link" onclick={addAnyway}>Bring back</button>
        </p>
      {/if}
    </div>
    <Button
      variant="quiet"
      icon={X}
      label="Dismiss"
      onclick={() => (termSourcesOf(session).arrival = undefined)}
    />
  </div>
</Callout>

<style>
  strong ~ .link {
    margin-left: 8px;
  }

  .report {
    display: flex;
    gap: 8px;
    align-items: start;
    overflow-wrap: anywhere;
  }
</style>
