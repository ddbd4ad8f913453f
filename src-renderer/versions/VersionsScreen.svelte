<script lang="ts">
  import FileDiff from '@lucide/svelte/icons/file-diff'
  import History from '@lucide/svelte/icons/history'
  import Save from '@lucide/svelte/icons/save'
  import CommandButton from '../commands/CommandButton.svelte'
  import { attempt } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Screen from '../ui/Screen.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import Comparison from './Comparison.svelte'
  import DecisionLog from './DecisionLog.svelte'
  import FileDetails from './FileDetails.svelte'
  import VersionDetails from './VersionDetails.svelte'
  import VersionList from './VersionList.svelte'
  import { versionsViewOf } from './view.svelte'

  let { session }: { session: Session } = $props()

  const view = $derived(versionsViewOf(session))
  const parts = [
    { value: 'versions', label: 'Saved versions' },
    { value: 'log', label: 'Decision log' },
  ] as const
</script>

<Screen
  title="Versions"
  description="Every edit is saved as you go. A version is a state that you can compare with and return to."
>
  {#snippet actions()}
    <Segmented label="Show" options={parts} bind:value={view.part} />
    <Button icon={FileDiff} onclick={() => attempt(() => view.chooseFile())}>Compare with a file…</Button>
    <CommandButton id="saveVersion" variant="primary" icon={Save}>Save a version</CommandButton>
  {/snippet}

  {#if view.part === 'log'}
    <DecisionLog {session} />
  {:else if view.chosen}
    <div class="panes">
      <div class="stack">
        <VersionList {session} />
        {#if 'taxonomy' in view.chosen}
          <FileDetails file={view.chosen} onclose={() => (view.file = undefined)} />
        {:else}
          <VersionDetails {session} version={view.chosen} />
        {/if}
      </div>
      <Comparison {session} />
    </div>
  {:else}
    <EmptyState
      icon={History}
      title="No versions yet"
      text="Save one before a redraft or a large change, to see afterwards what it did."
    />
  {/if}
</Screen>

<style>
  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 300px minmax(0, 1fr);
    gap: 16px;
    min-height: 0;
  }
</style>
