<script lang="ts">
  import Merge from '@lucide/svelte/icons/merge'
  import Trash from '@lucide/svelte/icons/trash'
  import { counted, grouped } from '@core/wording'
  import { app } from '../state/app.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Field from '../ui/Field.svelte'
  import { deleteTerms, mergeTerms, setIncluded } from './term-actions'
  import { termSourcesOf } from './term-sources.svelte'
  import { termUsesOf } from './term-uses.svelte'
  import { termViewOf } from './term-view.svelte'
  import TermDetails from './TermDetails.svelte'

  let { session }: { session: Session } = $props()

  const mostMerged = 100
  const view = $derived(termViewOf(session))
  const terms = $derived(view.selected)
  const included = $derived(terms.filter((term) => view.isIncluded(term)))
  const excluded = $derived(terms.filter((term) => !view.isIncluded(term)))
  const heading = $derived(terms.length === 1 ? 'Term' : counted(terms.length, 'term'))
  let kept = $derived((included[0] ?? terms[0])?.id)
</script>

<aside class="card stack" aria-label="Selected terms">
  {#if terms.length === 0}
    <div class="stack hint muted">
      <p>
        Select a term to rename it{termUsesOf(session).hasDocuments
          ? ', or to see how the documents use it'
          : ''}.
      </p>
      <p>
        Hold Shift or {navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl'} to select several, and include, exclude
        or merge them together.
      </p>
      {#if view.shown.length > 1}<div>
          <Button onclick={() => view.selectAll()}>Select all {grouped(view.shown.length)}</Button>
        </div>{/if}
    </div>
  {:else if terms.every(({ id }) => session.hierarchy.retired.has(id))}
    <div class="row">
      <h2 class="grow">{heading}</h2>
      <Button onclick={() => setIncluded(session, excluded, true)}>Bring back</Button>
    </div>
    <p class="muted">A deleted term stays out, even when a list names it or the documents use it.</p>
  {:else}
    <div class="row">
      <h2 class="grow">{heading}</h2>
      {#if excluded.length > 0}<Button onclick={() => setIncluded(session, excluded, true)}>
          Include
        </Button>{/if}
      {#if included.length > 0}<Button onclick={() => setIncluded(session, included, false)}>
          Exclude
        </Button>{/if}
      <Button variant="quiet" icon={Trash} label="Delete" onclick={() => deleteTerms(session, terms)} />
    </div>
    {#if terms.length === 1}
      {#if included.length === 1 && session.hierarchy.isArranged}
        <div>
          <button class="link" onclick={() => app.jumpTo(terms[0].id)}>Show it in the taxonomy</button>
        </div>
      {/if}
      {const older = $derived(termSourcesOf(session).likelySynonyms.get(terms[0].id))}
      {#if older}
        <div>
          <Button icon={Merge} onclick={() => mergeTerms(session, terms, older)}>
            Merge into “{session.hierarchy.label(older)}”
          </Button>
        </div>
      {/if}
      {#key terms[0].id}<TermDetails {session} term={terms[0]} />{/key}
    {:else if terms.length <= mostMerged}
      <Field
        label="Merge them under the label"
        hint="The others become its synonyms, and a document that uses several counts once."
      >
        <select bind:value={kept}>
          {#each terms as { id, label } (id)}<option value={id}>{label}</option>{/each}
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
