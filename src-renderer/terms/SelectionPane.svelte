<script lang="ts">
  import Merge from '@lucide/svelte/icons/merge'
  import Trash from '@lucide/svelte/icons/trash'
  import { lastingConcepts } from '@core/terms/concepts-of-terms'
  import { counted, grouped } from '@core/wording'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Callout from '../ui/Callout.svelte'
  import Field from '../ui/Field.svelte'
  import { deleteConcepts, describeLasting, mergeTerms, removeTerms, setIncluded } from './term-actions'
  import { termViewOf } from './term-view.svelte'
  import TermDetails from './TermDetails.svelte'

  let { session }: { session: Session } = $props()

  const mostMerged = 100
  const view = $derived(termViewOf(session))
  const terms = $derived(view.selected)
  const excluded = $derived(terms.filter((term) => !term.included))
  const lasting = $derived(excluded.length > 0 ? lastingConcepts(session.hierarchy, excluded) : [])
  let kept = $derived(terms[0]?.label)
</script>

<aside class="card stack" aria-label="Selected terms">
  {#if terms.length === 0}
    <div class="stack hint muted">
      <p>Select a term to see how the documents use it.</p>
      <p>
        Hold Shift or {navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl'} to select several, and include, exclude
        or merge them together.
      </p>
      {#if view.shown.length > 1}<div>
          <Button onclick={() => view.selectAll()}>Select all {grouped(view.shown.length)}</Button>
        </div>{/if}
    </div>
  {:else}
    <div class="row">
      <h2 class="grow">{terms.length === 1 ? 'Term' : counted(terms.length, 'term')}</h2>
      {#if terms.some((term) => !term.included)}<Button onclick={() => setIncluded(session, terms, true)}>
          Include
        </Button>{/if}
      {#if terms.some((term) => term.included)}<Button onclick={() => setIncluded(session, terms, false)}>
          Exclude
        </Button>{/if}
      <Button
        variant="quiet"
        icon={Trash}
        label="Remove from the list"
        onclick={() => removeTerms(session, terms)}
      />
    </div>
    {#if lasting.length > 0}
      <Callout tone="warning">
        <p>{describeLasting(lasting)}</p>
        <button class="link" onclick={() => deleteConcepts(session, lasting)}>
          Delete from the taxonomy
        </button>
      </Callout>
    {/if}
    {#if terms.length === 1}
      {#key terms[0].label}<TermDetails {session} term={terms[0]} />{/key}
    {:else if terms.length <= mostMerged}
      <Field
        label="Merge them under the label"
        hint="The others become its synonyms, and a document that uses several counts once."
      >
        <select bind:value={kept}>
          {#each terms as { label } (label)}<option value={label}>{label}</option>{/each}
        </select>
      </Field>
      <div><Button icon={Merge} onclick={() => mergeTerms(session, terms, kept)}>Merge</Button></div>
    {/if}
  {/if}
</aside>

<style>
  aside {
    flex: none;
    width: clamp(320px, 30%, 480px);
    overflow-y: auto;
  }

  .hint {
    margin: auto 16px;
    text-align: center;
  }
</style>
