<script lang="ts">
  import { heirOf } from '@core/taxonomy/gate'
  import type { ConceptId } from '@core/taxonomy/model'
  import type { Session } from '../state/session.svelte'
  import VerdictList from './VerdictList.svelte'

  let { session, concept }: { session: Session; concept: ConceptId } = $props()

  const verdicts = $derived.by(() => {
    const { hierarchy } = session
    return [...hierarchy.verdicts.values()].filter(({ child }) => heirOf(hierarchy, child) === concept)
  })
</script>

{#if verdicts.length > 0}
  <section aria-label="Colleagues">
    <h3 class="eyebrow">Colleagues</h3>
    <VerdictList {session} {verdicts} />
  </section>
{/if}

<style>
  h3 {
    margin-bottom: 6px;
  }
</style>
