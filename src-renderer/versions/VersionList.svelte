<script lang="ts">
  import type { Session } from '../state/session.svelte'
  import { formatTime } from '../ui/time'
  import VirtualList from '../ui/VirtualList.svelte'
  import { versionsViewOf } from './view.svelte'

  let { session }: { session: Session } = $props()

  const rowHeight = 52
  const view = $derived(versionsViewOf(session))
  const newestFirst = $derived(view.sides.toReversed())
  const at = $derived(newestFirst.findIndex((version) => version === view.chosen))

  function step(event: KeyboardEvent): void {
    const index = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: newestFirst.length - 1 }[event.key]
    if (index === undefined) return
    event.preventDefault()
    view.chosenId = (newestFirst[index] ?? newestFirst[at]).id
  }
</script>

<div class="card">
  <VirtualList
    items={newestFirst}
    {rowHeight}
    reveal={at}
    role="listbox"
    aria-label="Saved versions"
    aria-activedescendant="version-{at}"
    onkeydown={step}
  >
    {#snippet row(version, index)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
      <div
        id="version-{index}"
        role="option"
        aria-selected={index === at}
        style:height="{rowHeight}px"
        onclick={() => (view.chosenId = version.id)}
      >
        <p class="truncate name" title={version.name}>{version.name}</p>
        <p class="muted small">{'createdAt' in version ? formatTime(version.createdAt) : 'A file'}</p>
      </div>
    {/snippet}
  </VirtualList>
</div>

<style>
  .card {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 66px;
    padding: 6px;
  }

  [role='option'] {
    padding: 7px 10px;
    border-radius: var(--radius);
    cursor: pointer;
  }

  [role='option']:hover {
    background: var(--hover);
  }

  [role='option'][aria-selected='true'] {
    background: var(--accent-soft);
  }

  .name {
    font-weight: 550;
  }
</style>
