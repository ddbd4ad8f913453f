<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Flag from '@lucide/svelte/icons/flag'
  import { isFlagged } from '@core/taxonomy/review-queue'
  import { counted, percent } from '@core/wording'
  import Badge from '../../ui/Badge.svelte'
  import type { Subject, Workbench } from '../workbench.svelte'

  let { bench, subject }: { bench: Workbench; subject: Subject } = $props()
  const { concept, link } = $derived(subject)
  const parent = $derived(link && bench.session.hierarchy.label(link.parent))
  const scores = $derived(link && bench.session.hierarchy.scores(link))
  const documentCount = $derived(bench.session.hierarchy.estimates.get(concept.id)?.documentCount)
  const decisions = { single: 'Accepted', bulk: 'Accepted in bulk', import: 'Imported' }
</script>

<div class="question">
  <h2 aria-live="polite">
    {#if link?.status === 'proposed'}
      Does <strong>{concept.label}</strong> belong under <strong>{parent}</strong>?
    {:else if link}
      <strong>{concept.label}</strong> is a {link.relation ?? 'kind'} of <strong>{parent}</strong>
    {:else if concept.top}
      <strong>{concept.label}</strong> is a top concept
    {:else if bench.session.hierarchy.hasChildren(concept.id)}
      Is <strong>{concept.label}</strong> a top concept?
    {:else}
      Where does <strong>{concept.label}</strong> belong?
    {/if}
  </h2>
  <p class="row">
    {#if link?.status === 'accepted' || concept.top}
      <Badge tone="accent">
        <Check size={11} aria-hidden="true" />{decisions[link?.decided ?? 'single']}
      </Badge>
    {:else if link && isFlagged(link, bench.threshold)}
      <Badge tone="warning"><Flag size={11} aria-hidden="true" />Flagged</Badge>
    {/if}
    {#if scores}
      {#if scores.confidence !== undefined}<Badge>{percent(scores.confidence)} likely</Badge>{/if}
      {#if scores.entropy !== undefined}<Badge>Entropy {scores.entropy.toFixed(2)}</Badge>{/if}
    {/if}
    {#if documentCount !== undefined}
      <Badge>
        {documentCount > 0 ? counted(documentCount, 'document') : 'In no document'}
      </Badge>
    {/if}
    {#if concept.deprecated}<Badge tone="danger">Deprecated</Badge>{/if}
  </p>
</div>

<style>
  /* Two lines high even for a short question, so that the buttons stay under the pointer. */
  h2 {
    min-height: 42px;
    max-height: 126px;
    overflow: hidden;
    color: var(--muted);
    font-weight: 400;
    line-height: 21px;
    overflow-wrap: anywhere;
  }

  strong {
    color: var(--text);
    font-weight: 620;
  }

  p {
    flex-wrap: wrap;
    gap: 4px;
    min-height: 19px;
    margin-top: 4px;
  }
</style>
