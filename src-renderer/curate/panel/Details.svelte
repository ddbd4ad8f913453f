<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { hasDocuments } from '@core/corpus/has-documents'
  import type { Edit } from '@core/taxonomy/edit'
  import type { ConceptId } from '@core/taxonomy/model'
  import { lineage } from '@core/taxonomy/tree-order'
  import { firstOf } from '@core/wording'
  import { runCommand } from '../../commands'
  import DocumentCount from '../../documents/DocumentCount.svelte'
  import { app } from '../../state/app.svelte'
  import { attempt } from '../../state/notices.svelte'
  import Button from '../../ui/Button.svelte'
  import type { Subject } from '../subject'
  import type { Workbench } from '../workbench.svelte'

  let { bench, subject }: { bench: Workbench; subject: Subject } = $props()

  const mostSynonyms = 12
  const mostAncestors = 8
  const { concept, link } = $derived(subject)
  const label = (id: ConceptId): string => bench.session.hierarchy.label(id)
  const ancestors = $derived(link ? lineage(bench.session.hierarchy, link.parent) : [])
  const otherParents = $derived(
    bench.session.hierarchy.parentLinks(concept.id).filter((each) => each !== link),
  )
  const rejected = $derived(bench.session.hierarchy.rejectedParents(concept.id))
  const texts = $derived({
    'Not under': rejected.map(label).join(' · '),
    Synonyms: firstOf(concept.synonyms, mostSynonyms, ' · '),
    Definition: concept.definition,
    Note: concept.note,
    Labels: labelsByLanguage().join(' · '),
    Notation: concept.notation,
    IRI: concept.iri,
    Mappings: concept.mappings?.map(({ relation, iri }) => `${relation}: ${iri}`).join('\n'),
  })

  function labelsByLanguage(): string[] {
    if (!concept.translations) return []
    const own = concept.language ?? bench.session.project.metadata.language
    return Object.entries({ [own]: concept, ...concept.translations }).flatMap(([language, text]) =>
      text.label ? `${text.label} (${language})` : [],
    )
  }
</script>

{#snippet removable(id: ConceptId, jump: () => void, edit: Edit)}
  <p class="row">
    <button class="link grow" onclick={jump}>{label(id)}</button>
    <Button
      variant="quiet"
      icon={X}
      label="Remove {label(id)}"
      onclick={() => attempt(() => bench.edit(edit))}
    />
  </p>
{/snippet}

<div role="group" aria-label="Details">
  <div class="row">
    <h3 class="eyebrow grow truncate">About {label(concept.id)}</h3>
    <button class="link small" onclick={() => runCommand('editConcept')}>Edit</button>
  </div>
  <dl class="small">
    {#if ancestors.length > 0}
      <dt>Under</dt>
      <dd>
        {#if ancestors.length > mostAncestors}… ›{/if}
        {#each ancestors.slice(-mostAncestors) as id, index (id)}
          {index > 0 ? ' › ' : ''}<button class="link" onclick={() => app.jumpTo(id)}>{label(id)}</button>
        {/each}
      </dd>
    {/if}
    {#if hasDocuments(bench.session.project.corpus)}
      <dt>Found in</dt>
      <dd>
        <DocumentCount session={bench.session} concept={concept.id} />
        {#if bench.session.hierarchy.hasChildren(concept.id)}<span class="muted">with all below it</span>{/if}
      </dd>
    {/if}
    {#if otherParents.length > 0}
      <dt>Also under</dt>
      <dd>
        {#each otherParents as { child, parent } (parent)}
          {@render removable(parent, () => bench.select(child, parent), { type: 'reject', child, parent })}
        {/each}
      </dd>
    {/if}
    {#if concept.related}
      <dt>Related to</dt>
      <dd>
        {#each concept.related as other (other)}
          {@render removable(other, () => app.jumpTo(other), {
            type: 'unrelate',
            concept: concept.id,
            other,
          })}
        {/each}
      </dd>
    {/if}
    {#each Object.entries(texts) as [name, text] (name)}
      {#if text}
        <dt>{name}</dt>
        <dd class="text">{text}</dd>
      {/if}
    {/each}
  </dl>
  {#if !concept.definition && !concept.note && concept.synonyms.length === 0}<p class="small muted">
      It has no synonyms or definition yet.
    </p>{/if}
</div>

<style>
  dl {
    --control-height: 18px;
    display: grid;
    grid-template-columns: 72px minmax(0, 1fr);
    gap: 4px 8px;
    margin: 4px 0 0;
  }

  dt {
    color: var(--muted);
  }

  dd {
    margin: 0;
  }

  .text {
    white-space: pre-line;
  }
</style>
