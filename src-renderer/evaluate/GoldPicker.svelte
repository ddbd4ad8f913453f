<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import { attempt } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import type { EvaluationState } from './evaluation-state.svelte'

  let { session, model }: { session: Session; model: EvaluationState } = $props()

  const sources = $derived([
    ...(session.project.corpus.sample ? [{ source: 'sample', name: 'WordNet' }] : []),
    ...session.versions.map(({ id, name }) => ({ source: id, name: `Version: ${name}` })).reverse(),
  ])

  function choose(source: string): Promise<void> {
    const version = session.versions.find(({ id }) => id === source)
    return attempt(() => (version ? model.useVersion(version) : model.useSample()))
  }
</script>

{#if model.gold || sources.length > 0}
  <label class="row">
    <span class={model.gold ? 'muted' : 'visually-hidden'}>Gold standard</span>
    <select value={model.gold?.source ?? ''} onchange={({ currentTarget }) => choose(currentTarget.value)}>
      {#if !sources.some(({ source }) => source === model.gold?.source)}
        <option value={model.gold?.source ?? ''}>{model.gold?.name ?? 'Choose a version…'}</option>
      {/if}
      {#each sources as { source, name } (source)}<option value={source}>{name}</option>{/each}
    </select>
  </label>
{/if}
<Button
  variant={model.gold ? 'plain' : 'primary'}
  icon={FolderOpen}
  onclick={() => attempt(() => model.useFile())}
>
  Open a file…
</Button>

<style>
  select {
    max-width: 260px;
  }
</style>
