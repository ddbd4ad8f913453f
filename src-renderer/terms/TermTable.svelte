<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down'
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import Check from '@lucide/svelte/icons/check'
  import type { Concept } from '@core/taxonomy/model'
  import { mainLink } from '@core/taxonomy/tree-order'
  import { importedTopTest } from '@core/taxonomy/vocabulary'
  import { counted, grouped } from '@core/wording'
  import type { Session } from '../state/session.svelte'
  import { rowAfterKey } from '../ui/list-keys'
  import VirtualList from '../ui/VirtualList.svelte'
  import { deleteTerms, setIncluded } from './term-actions'
  import { termSourcesOf } from './term-sources.svelte'
  import { termUsesOf } from './term-uses.svelte'
  import { termViewOf, type TermOrder } from './term-view.svelte'
  import Badge from '../ui/Badge.svelte'

  let { session }: { session: Session } = $props()

  const id = $props.id()
  const rowHeight = 30
  const view = $derived(termViewOf(session))
  const sources = $derived(termSourcesOf(session))
  const uses = $derived(termUsesOf(session))
  const isArranged = $derived(session.hierarchy.isArranged)
  const isImportedTop = $derived(importedTopTest(session.hierarchy))
  const isDeleted = $derived(view.filter === 'deleted')
  const cursor = $derived(view.placeOf(view.cursor))

  function placeOf({ id, top }: Concept): string {
    const { hierarchy } = session
    const gone = hierarchy.retired.get(id)
    const had = gone?.former?.links.find(({ child, status }) => child === id && status !== 'rejected')
    if (gone)
      return had && hierarchy.hasUsed(had.parent) ? `Deleted from ${hierarchy.label(had.parent)}` : 'Deleted'
    if (!hierarchy.concepts.has(id)) return ''
    const link = mainLink(hierarchy, id)
    if (link) return hierarchy.label(link.parent)
    return top || hierarchy.hasChildren(id) || isImportedTop(id) ? 'At the top' : 'Not placed yet'
  }

  function cycle(...orders: TermOrder[]): void {
    view.order = orders[orders.indexOf(view.order) + 1] ?? 'listed'
  }

  function onclick(event: MouseEvent, term: Concept): void {
    if ((event.target as Element).closest('.tick'))
      setIncluded(session, view.isSelected(term) ? view.selected : [term], !view.isIncluded(term))
    else view.select(term.id, event.shiftKey ? 'range' : event.ctrlKey || event.metaKey ? 'toggle' : 'only')
  }

  function onkeydown(event: KeyboardEvent): void {
    const { selected, shown } = view
    const row = rowAfterKey(event.key, cursor, shown.length)
    if (row !== undefined) {
      const next = shown[row]
      if (next) view.select(next.id, event.shiftKey ? 'range' : 'only')
    } else if (event.key === 'a' && (event.ctrlKey || event.metaKey)) view.selectAll()
    else if (selected.length === 0) return
    else if (event.key === 'Escape') view.selectAll([])
    else if (isDeleted) return
    else if (event.key === ' ')
      setIncluded(session, selected, !selected.every((term) => view.isIncluded(term)))
    else if (event.key === 'Delete' || event.key === 'Backspace') {
      const next = shown.find((term, at) => at > cursor && !view.isSelected(term))
      deleteTerms(session, selected)
      if (next) view.select(next.id)
    } else return
    event.preventDefault()
  }
</script>

<div class={['columns head muted small', isArranged && 'arranged']}>
  <span></span>
  <button class="row" onclick={() => cycle('label')}>
    Term {#if view.order === 'label'}<ArrowUp size={12} aria-label="sorted" />{/if}
  </button>
  <span>Synonyms</span>
  {#if isArranged}<span>Under</span>{/if}
  <button
    class="row last"
    style:visibility={uses.hasDocuments ? undefined : 'hidden'}
    onclick={() => cycle('most', 'fewest')}
  >
    {#if view.order === 'most'}<ArrowDown size={12} aria-label="most first" />
    {:else if view.order === 'fewest'}<ArrowUp size={12} aria-label="fewest first" />{/if}
    Documents
  </button>
</div>

{#if view.shown.length === 0}
  {const deleted = $derived(view.search && !isDeleted ? view.matching(view.deleted).length : 0)}
  <p class="muted none">
    No term fits the filter.
    {#if deleted > 0}
      <button class="link" onclick={() => (view.filter = 'deleted')}>
        Show {counted(deleted, 'deleted term')}
      </button>
    {/if}
  </p>
{:else}
  {#key [view.filter, view.search, view.order].join()}
    <VirtualList
      items={view.shown}
      {rowHeight}
      reveal={cursor}
      role="listbox"
      aria-label="Terms"
      aria-multiselectable="true"
      aria-activedescendant={cursor < 0 ? undefined : `${id}-${cursor}`}
      {onkeydown}
    >
      {#snippet row(term, at)}
        {const documents = $derived(uses.of(term)?.documents)}
        {const included = $derived(view.isIncluded(term))}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
        <div
          id="{id}-{at}"
          class={['columns', 'selectable', !included && 'muted', isArranged && 'arranged']}
          role="option"
          aria-selected={view.isSelected(term)}
          aria-checked={included}
          aria-posinset={at + 1}
          aria-setsize={view.shown.length}
          style:height="{rowHeight}px"
          onclick={(event) => onclick(event, term)}
        >
          {#if isDeleted}<span></span>{:else}<span class="tick" title={included ? 'Exclude' : 'Include'}>
              <span>
                {#if included}<Check size={11} strokeWidth={3.5} aria-hidden="true" />{/if}
              </span>
            </span>{/if}
          <span class="truncate">
            {term.label}{#if view.isNew(term)}<span class="mark">
                {#if sources.likelySynonyms.has(term.id)}<Badge tone="warning">
                    Likely synonym
                  </Badge>{:else}<Badge tone="accent">New</Badge>{/if}
              </span>{/if}
          </span>
          <span class="truncate muted">{term.synonyms.slice(0, 8).join(' · ')}</span>
          {#if isArranged}<span class="truncate muted">{placeOf(term)}</span>{/if}
          <span class={['number', documents === 0 && 'absent']}>
            {documents === undefined ? '' : grouped(documents)}
          </span>
        </div>
      {/snippet}
    </VirtualList>
  {/key}
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: 28px minmax(0, 1fr) minmax(0, 1fr) 90px;
    gap: 6px;
    align-items: center;
    padding: 0 12px 0 6px;
  }

  .arranged {
    grid-template-columns: 28px minmax(0, 4fr) minmax(0, 3fr) minmax(0, 3fr) 90px;
  }

  .head {
    flex: none;
    height: 30px;
    overflow-y: hidden;
    border-bottom: 1px solid var(--border);
    font-weight: 550;
    scrollbar-gutter: stable;
  }

  .head button {
    gap: 3px;
    height: 100%;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }

  .last {
    justify-content: end;
  }

  .tick,
  .tick span {
    display: grid;
    place-items: center;
    height: 100%;
    cursor: pointer;
  }

  .tick span {
    width: 15px;
    height: 15px;
    border: 1px solid var(--muted);
    border-radius: 4px;
    color: var(--on-accent);
  }

  [aria-checked='true'] .tick span {
    border-color: var(--accent);
    background: var(--accent);
  }

  .mark {
    margin-left: 8px;
  }

  .absent {
    color: var(--warning);
  }

  .none {
    margin: auto;
  }
</style>
