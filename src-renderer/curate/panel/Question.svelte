<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Flag from '@lucide/svelte/icons/flag'
  import { isFlagged } from '@core/taxonomy/review-queue'
  import { counted, percent } from '@core/wording'
  import Badge from '../../ui/Badge.svelte'
  import type { Subject } from '../subject'
  import { relationWords } from '../words'
  import type { Workbench } from '../workbench.svelte'

  let { bench, subject }: { bench: Workbench; subject: Subject } = $props()

  const { session } = $derived(bench)
  const { concept, link } = $derived(subject)
  const label = $derived(session.hierarchy.label(concept.id))
  const parent = $derived(link && session.hierarchy.label(link.parent))
  const isAboutGroup = $derived(concept.status === 'proposed' && bench.asksAboutGroup)
  const scores = $derived(link && session.hierarchy.scores(link))
  const documentCount = $derived(session.hierarchy.estimates.get(concept.id)?.documentCount)
  const decisions = { single: 'Accepted', bulk: 'Accepted in bulk', import: 'Imported' }
</script>

<div class="grow question">
  <h2 aria-live="polite">
    {#if isAboutGroup && parent}
      Is <strong>{label}</strong> a good heading under <strong>{parent}</strong>?
    {:else if isAboutGroup}
      Is <strong>{label}</strong> a good heading?
    {:else if link?.status === 'proposed'}
      Does <strong>{label}</strong> belong under <strong>{parent}</strong>?
    {:else if link}
      <strong>{label}</strong> {relationWords[link.relation ?? 'kind']} <strong>{parent}</strong>
    {:else if !bench.isOpen(concept.id)}
      <strong>{label}</strong> is a top concept
    {:else if session.hierarchy.hasChildren(concept.id)}
      Is <strong>{label}</strong> a top concept?
    {:else}
      Where does <strong>{label}</strong> belong?
    {/if}
  </h2>
  <p class="row">
    {#if concept.status === 'proposed'}
      <Badge tone="info">Proposed group</Badge>
    {:else if link?.status === 'accepted' || concept.top}
      <Badge tone="accent">
        <Check size={11} aria-hidden="true" />{decisions[link?.decided ?? 'single']}
      </Badge>
    {/if}
    {#if link && isFlagged(link, bench.threshold)}
      <Badge tone="warning"><Flag size={11} aria-hidden="true" />Flagged</Badge>
    {/if}
    {#if scores?.confidence !== undefined}<Badge>{percent(scores.confidence)} likely</Badge>{/if}
    {#if scores?.entropy !== undefined}<Badge>Doubt (entropy) {scores.entropy.toFixed(2)}</Badge>{/if}
    {#if documentCount !== undefined && !concept.heading}
      <Badge>{documentCount > 0 ? `In ${counted(documentCount, 'doc')}` : 'In no doc'}</Badge>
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
    gap: 3px;
    min-height: 19px;
    overflow: hidden;
    margin: 4px -12px 0 0;
  }
</style>
