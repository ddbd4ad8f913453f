<script lang="ts">
  import type { Edit } from '@core/taxonomy/edit'
  import { counted } from '@core/wording'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'

  /** What the adviser calls synonyms, or no concept. Nothing happens to a term until the curator agrees. */
  let { session, disabled, onapply }: { session: Session; disabled: boolean; onapply: (edit: Edit) => void } =
    $props()

  let declined = $state<Record<string, boolean>>({})

  const proposals = $derived.by(() => {
    const { hierarchy } = session
    const byConcept = new Map<string, { concept: string; text: string; edit: Edit }>()
    const targets = new Set<string>()
    const isOpen = (id: string): boolean => hierarchy.concepts.has(id) && !byConcept.has(id)
    for (const { notConcepts, synonyms } of hierarchy.advice.values()) {
      for (const { concept, of } of synonyms) {
        if (!isOpen(concept) || !isOpen(of) || targets.has(concept)) continue
        const text = `Merge “${hierarchy.label(concept)}” into “${hierarchy.label(of)}”`
        byConcept.set(concept, { concept, text, edit: { type: 'merge', concept, into: of } })
        targets.add(of)
      }
      for (const concept of notConcepts.filter((id) => isOpen(id) && !targets.has(id))) {
        const text = `“${hierarchy.label(concept)}” is not a concept`
        byConcept.set(concept, { concept, text, edit: { type: 'exclude', concepts: [concept] } })
      }
    }
    return [...byConcept.values()]
  })
  const edits = $derived(proposals.flatMap(({ concept, edit }) => (declined[concept] ? [] : edit)))

  function apply(): void {
    const summary = `Followed ${counted(edits.length, 'proposal')} of the adviser`
    onapply({ type: 'batch', summary, edits })
  }
</script>

{#if proposals.length > 0}
  <section class="stack" aria-label="Proposals for terms">
    <div class="row">
      <h3 class="grow">The adviser also proposes</h3>
      <Button disabled={disabled || edits.length === 0} onclick={apply}>
        Apply {counted(edits.length, 'proposal')}
      </Button>
    </div>
    <div class="list">
      {#each proposals as { concept, text } (concept)}
        <label class="row">
          <input
            type="checkbox"
            bind:checked={() => !declined[concept], (isOn) => (declined[concept] = !isOn)}
          />
          <span class="truncate" title={text}>{text}</span>
        </label>
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    gap: 4px;
    padding: 8px 12px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }

  .list {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 4px 20px;
    max-height: 160px;
    overflow-y: auto;
  }
</style>
