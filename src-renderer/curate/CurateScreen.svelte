<script lang="ts">
  import Sprout from '@lucide/svelte/icons/sprout'
  import { ContextMenu } from 'bits-ui'
  import { untrack } from 'svelte'
  import { searchableNames } from '@core/taxonomy/search'
  import Board from '../board/Board.svelte'
  import { menuItems, runCommand } from '../commands'
  import RedraftOffer from '../drafting/RedraftOffer.svelte'
  import Outline from '../outline/Outline.svelte'
  import { app } from '../state/app.svelte'
  import { preferences, savePreferences } from '../state/preferences.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Callout from '../ui/Callout.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import MenuItems from '../ui/MenuItems.svelte'
  import Splitter from '../ui/Splitter.svelte'
  import { keepFocus } from '../ui/take-focus'
  import { pasteOutline } from './dialogs/pasted-outline'
  import DropDock from './DropDock.svelte'
  import FamiliesView from './families/FamiliesView.svelte'
  import GraphPane from './GraphPane.svelte'
  import NameField from './NameField.svelte'
  import ReviewPanel from './panel/ReviewPanel.svelte'
  import Queue from './Queue.svelte'
  import Report from './Report.svelte'
  import StatusBar from './StatusBar.svelte'
  import Toolbar from './Toolbar.svelte'
  import TopLevel from './top/TopLevel.svelte'
  import { workbenchOf } from './workbench.svelte'

  let { session }: { session: Session } = $props()
  const bench = $derived(workbenchOf(session))
  const hasPanel = $derived(bench.mode !== 'families' || bench.showsEvidence || bench.hasMany)

  $effect(() => {
    if (bench.subject) return
    if (bench.mode === 'top') untrack(() => bench.goToGroup())
    else if (bench.mode === 'queue' && bench.queue.length > 0) untrack(() => bench.goTo(0))
  })

  $effect(() => {
    if (app.jumps > 0) untrack(() => bench.reveal())
  })

  // Prepares the search while the curator reads the first question.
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

  /** A click leaves the focus in the view, so that Space and Enter do not press that button again. */
  function onmousedown(event: MouseEvent): void {
    if ((event.target as Element).closest('main :is(button, [type="checkbox"])')) keepFocus(event)
  }

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain')
    if (text?.trim() && !bench.naming && !document.querySelector('dialog[open]')) {
      event.preventDefault()
      pasteOutline(text, bench.mode === 'top' || (bench.mode === 'board' && !bench.cursor))
    }
  }
</script>

<svelte:window {onmousedown} {onpaste} ondragend={() => bench.dragging.end()} />

<h1 class="visually-hidden">Curate</h1>
{#if session.hierarchy.concepts.size === 0}
  <EmptyState
    icon={Sprout}
    title="Nothing to curate yet"
    text="Draft a taxonomy from documents or from a list of terms, or build one by hand."
  >
    <Button variant="primary" onclick={() => (app.screen = 'documents')}>Add documents</Button>
    <Button onclick={() => (app.screen = 'terms')}>Add terms</Button>
    <Button onclick={() => runCommand('pasteOutline')}>Paste an outline</Button>
    <Button onclick={() => runCommand('addConcept')}>Add a concept</Button>
  </EmptyState>
{:else}
  <Toolbar {bench} />
  <RedraftOffer {session} />
  <div class="panes">
    <ContextMenu.Root>
      <ContextMenu.Trigger>
        {#snippet child({ props })}
          <div {...props} class="panes grow">
            {#if bench.mode === 'queue'}
              <section class="side-pane" aria-label="Concepts" style:width="{preferences.listWidth}px">
                <Queue {bench} />
              </section>
              <Splitter
                label="Width of the list"
                pane="left"
                min={220}
                max={520}
                bind:width={preferences.listWidth}
                onresized={savePreferences}
              />
            {/if}
            {#if bench.mode === 'top'}<TopLevel {bench} />
            {:else if bench.mode === 'families'}<FamiliesView {bench} />
            {:else if bench.mode === 'outline'}<Outline {bench} />
            {:else if bench.mode === 'board'}<Board {bench} />
            {:else}<GraphPane {bench} />{/if}
          </div>
        {/snippet}
      </ContextMenu.Trigger>
      <ContextMenu.Content class="menu" preventScroll={false}>
        <MenuItems
          items={menuItems(
            ['accept', 'acceptPart', 'acceptTopic', 'reject', 'move', 'top'],
            ['addConcept', 'editConcept', 'addParent', 'group', 'merge', 'split', 'dissolve', 'delete'],
            ['selectChildren', 'reviewSubtree', 'acceptSubtree', 'askAboutBranch'],
          )}
        />
      </ContextMenu.Content>
    </ContextMenu.Root>
    {#if hasPanel}
      <Splitter
        label="Width of the review panel"
        pane="right"
        min={330}
        max={620}
        bind:width={preferences.panelWidth}
        onresized={savePreferences}
      />
      <section class="side-pane" aria-label="Review" style:width="{preferences.panelWidth}px">
        <ReviewPanel {bench} />
      </section>
    {/if}
    {#if bench.dragging.isUnderWay && bench.mode !== 'top'}<DropDock {bench} />{/if}
  </div>
  {#if bench.naming}{#key bench.naming}<NameField {bench} naming={bench.naming} />{/key}{/if}
  <Report {bench} />
  <StatusBar {bench} />
  {#if bench.dragging.hover}
    {const { refused, preview } = $derived(bench.dragging.hover)}
    <div class="preview"><Callout tone={refused ? 'danger' : 'info'}>{preview}</Callout></div>
  {/if}
{/if}

<style>
  .panes {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
    outline: none;
  }

  .preview {
    position: fixed;
    bottom: 36px;
    left: 50%;
    max-width: 640px;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
    pointer-events: none;
    translate: -50%;
  }
</style>
