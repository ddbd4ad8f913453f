<script lang="ts">
  import { untrack } from 'svelte'
  import { lineage } from '@core/taxonomy/tree-order'
  import { JobRun } from '../../state/job-run.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import { nameOfAll } from '../edits'
  import { groupJobInput } from '../group-job'
  import type { Workbench } from '../workbench.svelte'
  import { namesakeHint } from './namesake'
  import { Submission } from './submission.svelte'

  let { bench, onclose }: { bench: Workbench; onclose: () => void } = $props()

  const { places: placements, session } = untrack(() => bench)
  const submission = new Submission(() => ({ bench, onclose }))
  const ways = placements.map(({ concept }) => lineage(session.hierarchy, concept).slice(0, -1))
  /** From the top down, the ancestors that all share. */
  const shared = ways[0].filter((id, depth) => ways.every((way) => way[depth] === id))
  let parent = $state(shared.at(-1))
  let label = $state('')

  let names = $state.raw<string[]>([])
  $effect(() => {
    const run = new JobRun()
    const members = placements.map(({ concept }) => concept)
    void untrack(
      async () =>
        (names = (await run.run('nameGroup', { ...(await groupJobInput(session)), members })) ?? []),
    )
    return () => run.cancel()
  })

  const group = (label: string): unknown =>
    label.trim() && submission.submit({ type: 'group', label, placements, parent })
</script>

<Dialog title="Group {nameOfAll(session.hierarchy, placements)}" {onclose} onsubmit={() => group(label)}>
  <Field
    label="Name of the new group"
    hint={namesakeHint(session.hierarchy, label)}
    error={submission.message}
  >
    <input bind:value={label} />
  </Field>
  <div class="row names" role="group" aria-label="Suggested names">
    {#each names.slice(0, 5) as name (name)}
      <button type="button" class="chip" onclick={() => group(name)}>
        <span class="truncate">{name}</span>
      </button>
    {/each}
  </div>
  <Field label="Place">
    <select bind:value={parent}>
      {#each shared.slice(-8).reverse() as id (id)}<option value={id}>
          Under {session.hierarchy.label(id)}
        </option>{/each}
      <option value={undefined}>At the top</option>
    </select>
  </Field>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!label.trim()}>Group</Button>
  {/snippet}
</Dialog>

<style>
  .names {
    flex-wrap: wrap;
    gap: 4px;
    min-height: 24px;
  }

  .chip {
    cursor: pointer;
  }
</style>
