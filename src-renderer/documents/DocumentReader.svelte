<script lang="ts">
  import type { MarkedDocument } from '@core/tagging/marked-document'
  import type { Piece } from '@core/tagging/tagger'
  import type { ConceptId } from '@core/taxonomy/model'
  import { runJob } from '../state/jobs'
  import { Latest } from '../state/latest.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Callout from '../ui/Callout.svelte'
  import { documentIndexOf } from './document-index.svelte'

  interface Props {
    session: Session
    number: number
    /** The concepts for which the document is listed. */
    emphasised: Set<ConceptId>
    onpick: (concept: ConceptId) => void
  }

  let { session, number, emphasised, onpick }: Props = $props()

  const index = $derived(documentIndexOf(session))
  const latest = new Latest<{ number: number; document: MarkedDocument; concepts: ConceptId[] }>()
  const shownNumber = $derived(latest.value?.number)

  $effect(() => {
    const { rollUp, catalogue } = index
    if (!rollUp || !catalogue) return
    const concepts = rollUp.conceptsOf(number)
    const input = {
      store: catalogue.store,
      number,
      tagging: index.tagging(concepts.map((id) => session.hierarchy.concepts.get(id)!)),
    }
    void latest.request(async () => ({
      number: input.number,
      document: await runJob('markDocument', input),
      concepts,
    }))
  })

  const label = (id: ConceptId): string => session.hierarchy.label(id)
</script>

{#snippet marked(pieces: Piece[], concepts: ConceptId[])}
  {#each pieces as { text, terms }, at (at)}
    {#if terms}
      {const ids = $derived(terms.map((term) => concepts[term]))}
      <mark class={{ emphasised: ids.some((id) => emphasised.has(id)) }} title={ids.map(label).join(', ')}>
        {text}
      </mark>
    {:else}{text}{/if}
  {/each}
{/snippet}

{#key shownNumber}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <article aria-label="Document" aria-busy={latest.busy} tabindex="0">
    {#if latest.error}
      <Callout tone="danger">{latest.error}</Callout>
      <p><Button onclick={() => index.reload()}>Read the documents again</Button></p>
    {:else if latest.value}
      {const { document, concepts } = $derived(latest.value)}
      {#if document.title.length > 0}<h2>{@render marked(document.title, concepts)}</h2>{/if}
      <div class="muted">
        {#if document.authors}<p class="authors" title={document.authors}>{document.authors}</p>{/if}
        <p>
          {[document.source, document.year, document.doi ? `doi:${document.doi}` : document.id]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
      <ul aria-label="Its concepts">
        {#each concepts as id (id)}
          <li>
            <button type="button" class={{ emphasised: emphasised.has(id) }} onclick={() => onpick(id)}>
              {label(id)}
            </button>
          </li>
        {/each}
      </ul>
      <p class="text">{@render marked(document.text, concepts)}</p>
      {#if document.isCut}<p class="muted">
          The text goes on. Its concepts were looked for in all of it.
        </p>{/if}
      {#if document.tags.length > 0}
        <p class="muted small">
          <strong>Keywords:</strong>
          {@render marked(
            document.tags.flatMap((tag, at) => (at > 0 ? [{ text: '; ' }, tag] : [tag])),
            concepts,
          )}
        </p>
      {/if}
    {/if}
  </article>
{/key}

<style>
  article {
    flex: 1;
    min-width: 0;
    padding: 16px 22px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  article > * {
    max-width: 78ch;
    margin: 0 0 10px;
  }

  h2 {
    font-size: 16px;
    line-height: 1.4;
  }

  .authors {
    max-height: 3em;
    overflow: hidden;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    padding: 0;
    list-style: none;
  }

  li button {
    padding: 1px 9px;
    border: 0;
    border-radius: 11px;
    background: var(--accent-soft);
    font-size: 12px;
    cursor: pointer;
  }

  .text {
    line-height: 1.7;
    white-space: pre-line;
  }

  mark {
    padding: 0;
  }

  mark.emphasised,
  button.emphasised {
    background: var(--warning-soft);
    font-weight: 600;
  }
</style>
