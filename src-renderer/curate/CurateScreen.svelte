<script lang="ts">
  import Sprout from '@lucide/svelte/icons/sprout'
  import { ContextMenu } from 'bits-ui'
  import { untrack } from 'svelte'
  import { searchableNames } from '@core/taxonomy/search'
  import { menuItems, runCommand } from '../commands'
  import Outline from '../outline/Outline.svelte'
  import { app } from '../state/app.svelte'
  import { preferences, savePreferences } from '../state/preferences.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import MenuItems from '../ui/MenuItems.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import Splitter from '../ui/Splitter.svelte'
  import GraphPane from './GraphPane.svelte'
  import ReviewPanel from './panel/ReviewPanel.svelte'
  import Queue from './Queue.svelte'
  import StatusBar from './StatusBar.svelte'
  import { workbenchOf } from './workbench.svelte'

  let { session }: { session: Session } = $props()
  const bench = $derived(workbenchOf(session))

  $effect(() => {
    if (!bench.subject && bench.queue.length > 0) untrack(() => bench.goTo(0))
  })

  // Prepares the search while the curator reads the first link.
  $effect(() => {
    const concepts = untrack(() => session.hierarchy.concepts.values())
    let request = requestIdleCallback(function prepare(idle) {
      for (let next = concepts.next(); !next.done; next = concepts.next()) {
        searchableNames(next.value)
        if (idle.timeRemaining() < 40) return void (request = requestIdleCallback(prepare))
      }
    })
    return () => cancelIdleCallback(request)
  })
</script>

<h1 class="visually-hidden">Curate</h1>
{#if session.hierarchy.concepts.size === 0}
  <EmptyState
    icon={Sprout}
    title="Nothing to curate yet"
    text="Add documents and draft a taxonomy from them, or build one by hand."
  >
    <Button variant="primary" onclick={() => (app.screen = 'documents')}>Add documents</Button>
    <Button onclick={() => runCommand('addConcept')}>Add a concept</Button>
  </EmptyState>
{:else}
  <div class="panes">
    <ContextMenu.Root>
      <ContextMenu.Trigger>
        {#snippet child({ props })}
          <div {...props} class="panes grow">
            <section class="list" aria-label="Concepts" style:width="{preferences.listWidth}px">
              <div class="switch">
                <Segmented
                  label="List"
                  options={[
                    { value: 'queue', label: 'Queue' },
                    { value: 'outline', label: 'Outline' },
                  ]}
                  bind:value={bench.list}
                />
              </div>
              {#if bench.list === 'queue'}<Queue {bench} />{:else}<Outline {bench} />{/if}
            </section>
            <Splitter
              label="Width of the list"
              pane="left"
              min={220}
              max={520}
              bind:width={preferences.listWidth}
              onresized={savePreferences}
            />
            <GraphPane {bench} />
          </div>
        {/snippet}
      </ContextMenu.Trigger>
      <ContextMenu.Content class="menu" preventScroll={false}>
        <MenuItems
          items={menuItems(
            ['accept', 'acceptPart', 'reject', 'move', 'top'],
            ['addConcept', 'editConcept', 'addParent', 'merge', 'delete'],
            ['reviewSubtree', 'acceptSubtree'],
          )}
        />
      </ContextMenu.Content>
    </ContextMenu.Root>
    <Splitter
      label="Width of the review panel"
      pane="right"
      min={330}
      max={620}
      bind:width={preferences.panelWidth}
      onresized={savePreferences}
    />
    <section class="panel" aria-label="Review" style:width="{preferences.panelWidth}px">
      <ReviewPanel {bench} />
    </section>
  </div>
  <StatusBar {bench} />
{/if}

<style>
  .panes {
    display: flex;
    flex: 1;
    min-height: 0;
    outline: none;
  }

  section {
    display: flex;
    flex: none;
    flex-direction: column;
    max-width: 38vw;
    background: var(--surface);
    contain: strict;
  }

  .switch {
    display: grid;
    padding: 8px 10px;
  }
</style>
