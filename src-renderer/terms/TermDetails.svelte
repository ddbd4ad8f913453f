<script lang="ts">
  import { limits } from '@core/io/limits'
  import { tidyLabel } from '@core/taxonomy/names'
  import type { Concept } from '@core/taxonomy/model'
  import { counted } from '@core/wording'
  import { openDocuments } from '../documents/open-documents'
  import QuoteSource from '../documents/QuoteSource.svelte'
  import type { Session } from '../state/session.svelte'
  import Field from '../ui/Field.svelte'
  import { splitAtMentions } from './mentions'
  import { describeTerm, renameTerm } from './term-actions'
  import { termUsesOf } from './term-uses.svelte'

  let { session, term }: { session: Session; term: Concept } = $props()

  const use = $derived(termUsesOf(session).of(term))
  const tidy = (name: string): string => tidyLabel(name).slice(0, limits.labelLength)

  function rename(input: HTMLInputElement): void {
    const label = tidy(input.value)
    if (label) renameTerm(session, term, label)
    else input.value = term.label
  }

  function setSynonyms(text: string): void {
    describeTerm(session, term, { synonyms: text.split(/[\n|]/).map(tidy) })
  }
</script>

<Field label="Label"><input value={term.label} onchange={(event) => rename(event.currentTarget)} /></Field>
<Field label="Synonyms, one a line">
  <textarea
    rows="2"
    value={term.synonyms.join('\n')}
    onchange={(event) => setSynonyms(event.currentTarget.value)}></textarea>
</Field>

{#if use}
  <h2 class="eyebrow">In {counted(use.documents, 'document')}</h2>
  {#if use.documents > 0 && session.hierarchy.concepts.has(term.id)}
    <div>
      <button
        class="link"
        onclick={() => openDocuments(session, { kind: 'concept', concept: term.id, only: true })}
      >
        Open them
      </button>
    </div>
  {/if}
  {#if use.documents === 0}
    <p class="muted">No document uses this term. Add a synonym that the documents do use, or exclude it.</p>
  {/if}
  {#each use.examples as { text, source }, at (at)}
    <figure>
      <blockquote>
        {#each splitAtMentions(text.replace(/^[,;:)] ?/, '… '), term) as piece, place (place)}{#if place % 2}<mark>
              {piece}
            </mark>{:else}{piece}{/if}{/each}
      </blockquote>
      <figcaption class="muted small truncate"><QuoteSource {source} /></figcaption>
    </figure>
  {/each}
{/if}

<style>
  h2 {
    margin-top: 4px;
  }

  figure {
    padding-left: 10px;
    border-left: 2px solid var(--border-strong);
  }

  mark {
    padding: 0;
  }

  blockquote {
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>
