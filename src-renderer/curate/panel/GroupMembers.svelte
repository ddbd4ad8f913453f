<script lang="ts">
  import type { ConceptId } from '@core/taxonomy/model'
  import { typicalMembers } from '@core/drafting/groups/typical-members'
  import { grouped } from '@core/wording'
  import type { Workbench } from '../workbench.svelte'

  let { bench, id }: { bench: Workbench; id: ConceptId } = $props()

  const { session } = $derived(bench)
  const members = $derived(typicalMembers(session.hierarchy, id, 60))
  const count = $derived(session.hierarchy.childLinks(id).length)

  function review(): void {
    bench.show('families')
    bench.families.open(id)
  }
</script>

{#if count > 0}
  <div role="group" aria-labelledby="members-title">
    <div class="row">
      <h3 class="eyebrow grow" id="members-title">{grouped(count)} directly below</h3>
      <button class="link small" onclick={review}>Review</button>
    </div>
    <p class="small">
      {members.map((member) => session.hierarchy.label(member)).join(' · ')}{count > members.length
        ? ' …'
        : ''}
    </p>
  </div>
{/if}

<style>
  p {
    margin-top: 4px;
  }
</style>
