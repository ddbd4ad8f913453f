<script lang="ts">
  import { tick, untrack } from 'svelte'
  import { SvelteMap } from 'svelte/reactivity'
  import type { Edit } from '@core/taxonomy/edit'
  import type { ConceptId } from '@core/taxonomy/model'
  import { counted } from '@core/wording'
  import Button from '../../ui/Button.svelte'
  import Callout from '../../ui/Callout.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { likelySynonymsOf } from '../likely-synonyms.svelte'
  import type { Workbench } from '../workbench.svelte'
  import { Submission } from './submission.svelte'

  let { bench, onclose }: { bench: Workbench; onclose: () => void } = $props()

  const mostSets = 100
  const { session } = untrack(() => bench)
  const synonyms = likelySynonymsOf(session)
  const submission = new Submission(() => ({
    bench,
    onclose: () => ((synonyms.isAnswered = true), onclose()),
  }))
  /** Both by a set's first concept. */
  const keepers = new SvelteMap<ConceptId, ConceptId>()
  const ticks = new SvelteMap<ConceptId, boolean>()
  const isTicked = (first: ConceptId): boolean => ticks.get(first) ?? synonyms.about(first)?.isSure ?? false
  const sets = $derived(synonyms.sets.slice(0, mostSets))
  const ticked = $derived(sets.filter(([first]) => isTicked(first)))
  const namesOf = (set: ConceptId[]): string => set.map((id) => session.hierarchy.label(id)).join(', ')

  $effect(() => untrack(() => synonyms.find(synonyms.isAnswered || sets.length === 0)))

  /** The button goes once it has been pressed, so the focus must move on. */
  async function tickAll({ currentTarget }: MouseEvent): Promise<void> {
    const { form } = currentTarget as HTMLButtonElement
    for (const [first] of sets) ticks.set(first, true)
    await tick()
    form?.querySelector<HTMLElement>('[type=submit]')?.focus()
  }

  function onsubmit(): void {
    const edits = ticked.map((set): Edit => {
      const into = keepers.get(set[0]) ?? set[0]
      return { type: 'mergeAll', concepts: set.filter((id) => id !== into), into }
    })
    const summary = `Merged ${counted(edits.length, 'set')} of synonyms`
    if (edits.length > 0) void submission.submit({ type: 'batch', summary, edits })
  }
</script>

<Dialog title="Merge likely synonyms" width={680} {onclose} {onsubmit}>
  {#if sets.length > 0}
    <p class="muted">
      Tick each set that is one concept; only the sure ones are ticked for you. The marked name stays where it
      is; it takes the others as synonyms, and their children with their links as they are.
    </p>
    <div class="sets">
      {#each sets as set (set[0])}
        {const first = $derived(set[0])}
        <div class="row set">
          <input
            type="checkbox"
            aria-label="Merge {namesOf(set)}"
            checked={isTicked(first)}
            onchange={() => ticks.set(first, !isTicked(first))}
          />
          <div class="row grow names" role="radiogroup" aria-label="The name to keep">
            {#each set as id (id)}
              <label class="chip">
                <input
                  type="radio"
                  name="keep-{first}"
                  checked={id === (keepers.get(first) ?? first)}
                  disabled={!isTicked(first)}
                  onchange={() => keepers.set(first, id)}
                />
                <span class="truncate">{session.hierarchy.label(id)}</span>
              </label>
            {/each}
            <span class="small muted">{synonyms.about(first)?.reason}</span>
          </div>
        </div>
      {/each}
    </div>
  {:else if !synonyms.search.error}
    <p class="muted" role="status">
      {synonyms.search.value && !synonyms.search.busy
        ? 'No two concepts look like synonyms.'
        : 'Comparing the names…'}
    </p>
  {/if}
  {#if submission.message ?? synonyms.search.error}
    <Callout tone="danger">{submission.message ?? synonyms.search.error}</Callout>
  {/if}
  {#snippet footer()}
    {#if ticked.length < sets.length}
      <Button onclick={tickAll}>Tick all</Button>
      <span class="grow"></span>
    {/if}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={ticked.length === 0} autofocus>
      Merge {ticked.length > 0 ? counted(ticked.length, 'set') : ''}
    </Button>
  {/snippet}
</Dialog>

<style>
  .set {
    padding: 4px 0;
    border-top: 1px solid var(--border);
  }

  .names {
    flex-wrap: wrap;
    gap: 4px;
  }

  .chip input {
    margin: 0;
  }

  .chip:has(:checked:enabled) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>
