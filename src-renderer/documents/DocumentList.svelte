<script lang="ts">
  import { untrack } from 'svelte'
  import { SvelteMap, SvelteSet } from 'svelte/reactivity'
  import type { ListedDocument } from '@core/jobs/tagging/list-documents'
  import type { Store } from '@core/tagging/document-store'
  import { runJob } from '../state/jobs'
  import { Latest } from '../state/latest.svelte'
  import { rowAfterKey } from '../ui/list-keys'
  import VirtualList from '../ui/VirtualList.svelte'
  import { shortCitation } from './citation'

  interface Props {
    store: Store
    documents: number[]
    selected: number
    onselect: (document: number) => void
  }

  let { store, documents, selected, onselect }: Props = $props()

  const listId = $props.id()
  const rowHeight = 54
  const mostKept = 2000
  const onScreen = new SvelteSet<number>()
  const known = new SvelteMap<number, ListedDocument>()
  const loading = new Latest<void>()
  const selectedRow = $derived(documents.indexOf(selected))

  function show(document: number): () => () => void {
    return () => {
      untrack(() => onScreen.add(document))
      return () => void onScreen.delete(document)
    }
  }

  // Only the rows on screen are fetched, and those that were scrolled past meanwhile never are.
  $effect(() => {
    const shown = [...onScreen]
    void loading.request(async () => {
      const numbers = shown.filter((document) => !known.has(document))
      if (numbers.length === 0) return
      const listed = await runJob('listDocuments', { store, numbers })
      if (known.size > mostKept)
        for (const document of known.keys()) if (!shown.includes(document)) known.delete(document)
      numbers.forEach((document, at) => known.set(document, listed[at]))
    })
  })

  function onkeydown(event: KeyboardEvent): void {
    const row = rowAfterKey(event.key, selectedRow, documents.length)
    if (row === undefined) return
    event.preventDefault()
    onselect(documents[row])
  }
</script>

{#if loading.error}<p class="muted">{loading.error}</p>{/if}
<VirtualList
  items={documents}
  {rowHeight}
  reveal={selectedRow}
  role="listbox"
  aria-label="Documents"
  aria-busy={loading.busy}
  aria-activedescendant="{listId}-{selected}"
  {onkeydown}
>
  {#snippet row(document, place)}
    {const listed = $derived(known.get(document))}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
    <div
      id="{listId}-{document}"
      class="selectable"
      role="option"
      aria-selected={document === selected}
      aria-posinset={place + 1}
      aria-setsize={documents.length}
      style:height="{rowHeight}px"
      title={listed?.title}
      onclick={() => onselect(document)}
      {@attach show(document)}
    >
      <div class="truncate title">{listed?.title ?? '…'}</div>
      <div class="truncate muted small">{listed && (shortCitation(listed) || listed.id)}</div>
    </div>
  {/snippet}
</VirtualList>

<style>
  .selectable {
    padding: 8px 14px;
    border-bottom: 1px solid var(--border);
  }

  .title {
    font-weight: 520;
  }

  p {
    padding: 8px 14px;
  }
</style>
