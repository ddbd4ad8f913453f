<script lang="ts">
  import Merge from '@lucide/svelte/icons/merge'
  import { counted } from '@core/wording'
  import { runCommand } from '../../commands'
  import { likelySynonymsOf } from '../likely-synonyms.svelte'
  import type { Workbench } from '../workbench.svelte'

  let { bench }: { bench: Workbench } = $props()

  const { session } = $derived(bench)
  const synonyms = $derived(likelySynonymsOf(session))
  const sets = $derived(synonyms.sets)

  $effect(() => {
    void session.project.evidenceId
    const request = requestIdleCallback(() => synonyms.find())
    return () => cancelIdleCallback(request)
  })
</script>

{#if sets.length > 0 && !synonyms.isAnswered}
  <p class="row aside">
    <Merge size={14} color="var(--muted)" aria-hidden="true" />
    <span>{counted(sets.length, 'set')} of likely synonyms</span>
    <span class="grow small muted truncate">
      {sets
        .slice(0, 6)
        .map((set) => set.map((id) => session.hierarchy.label(id)).join(' ≈ '))
        .join(' · ')}
    </span>
    <button class="link small" onclick={() => runCommand('likelySynonyms')}>Review and merge</button>
    <button class="link small" onclick={() => (synonyms.isAnswered = true)}>Not now</button>
  </p>
{/if}
