<script lang="ts">
  import type { ConceptId } from '@core/taxonomy/model'
  import { mainLink } from '@core/taxonomy/tree-order'
  import { percent } from '@core/wording'
  import { runCommand } from '../../commands'
  import Key from '../../ui/Key.svelte'
  import { onceAClick } from '../../ui/take-focus'
  import type { Subject } from '../subject'
  import type { Workbench } from '../workbench.svelte'

  let { bench, subject }: { bench: Workbench; subject: Subject } = $props()

  const { hierarchy } = $derived(bench.session)

  function hasNamesake(id: ConceptId): boolean {
    const shown = [subject.link?.parent, ...subject.rivals.map(({ parent }) => parent)]
    return shown.some(
      (other) => other !== undefined && other !== id && hierarchy.label(other) === hierarchy.label(id),
    )
  }

  function whereIs(id: ConceptId): string {
    const link = mainLink(hierarchy, id)
    return link ? `under ${hierarchy.label(link.parent)}` : 'at the top'
  }
</script>

{#if subject.rivals.length > 0}
  <div role="group" aria-labelledby="rivals-title">
    <h3 class="eyebrow" id="rivals-title">
      {bench.headings.length > 1 ? 'Move to a group' : subject.link ? 'Other candidates' : 'Or put it under'}
    </h3>
    {#each subject.rivals as { parent, probability }, index (index)}
      {const label = $derived(hierarchy.label(parent))}
      <div class="row rival">
        <button
          class="row grow take"
          title="Move under {label}"
          onclick={onceAClick(() => runCommand(`rival${index + 1}`))}
        >
          <Key name={String(index + 1)} />
          <span class="grow truncate">{label}</span>
          {#if hierarchy.pathUp(parent, subject.concept.id)}<span class="small muted">now below it</span>
          {:else if hasNamesake(parent)}<span class="small muted truncate">{whereIs(parent)}</span>{/if}
          {#if probability > 0}
            <span class="small muted number">{probability < 0.005 ? '<1%' : percent(probability)}</span>
          {/if}
        </button>
        <button
          class="why small"
          style:visibility={probability > 0 ? undefined : 'hidden'}
          aria-label="Why {label}"
          title="Show its evidence (W)"
          aria-pressed={bench.examined === parent}
          onclick={() => (bench.examined = bench.examined === parent ? undefined : parent)}
        >
          Why
        </button>
      </div>
    {/each}
  </div>
{/if}

<style>
  h3 {
    margin-bottom: 2px;
  }

  .rival {
    gap: 2px;
    margin: 0 -6px;
  }

  button {
    height: 25px;
    padding: 0 6px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: left;
    white-space: nowrap;
    cursor: pointer;
  }

  button:hover {
    background: var(--hover);
  }

  .why {
    color: var(--accent);
  }

  .why[aria-pressed='true'] {
    background: var(--accent-soft);
  }
</style>
