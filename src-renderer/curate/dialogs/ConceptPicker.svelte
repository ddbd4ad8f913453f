<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import type { Snippet } from 'svelte'
  import type { ConceptId } from '@core/taxonomy/model'
  import { searchConcepts, type SearchHit } from '@core/taxonomy/search'
  import { mainLink } from '@core/taxonomy/tree-order'
  import type { Session } from '../../state/session.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import VirtualList from '../../ui/VirtualList.svelte'

  interface Props {
    title: string
    session: Session
    /** Listed before anything is typed. */
    suggestions?: ConceptId[]
    excluded?: ConceptId
    /** Lists the headings that match before the terms. */
    headingsFirst?: boolean
    onpick: (id: ConceptId, withShift: boolean) => void
    /** Offers the typed text as a new concept. */
    oncreate?: (label: string, withShift: boolean) => void
    onclose: () => void
    /** It is given the concept that Enter would pick. */
    children?: Snippet<[ConceptId | undefined]>
  }

  let {
    title,
    session,
    suggestions = [],
    excluded,
    headingsFirst,
    onpick,
    oncreate,
    onclose,
    children,
  }: Props = $props()

  const mostHits = 200
  let query = $state('')
  const typed = $derived(query.trim())

  const options = $derived.by((): (SearchHit | 'create')[] => {
    const { concepts } = session.hierarchy
    if (!typed) return suggestions.flatMap((id) => (concepts.has(id) ? { concept: concepts.get(id)! } : []))
    const hits = searchConcepts(concepts.values(), typed, mostHits)
    const exists =
      hits[0] && session.hierarchy.label(hits[0].concept.id).toLowerCase() === typed.toLowerCase()
    const others = hits.filter(({ concept }) => concept.id !== excluded)
    if (headingsFirst) others.sort((a, b) => Number(!a.concept.heading) - Number(!b.concept.heading))
    return oncreate && !exists ? [...others, 'create'] : others
  })
  let active = $derived.by(() => (void typed, 0))
  const activeConcept = $derived.by(() => {
    const option = options[active]
    return option === 'create' ? undefined : option?.concept.id
  })

  function pick(index: number, withShift: boolean): void {
    const option = options[index]
    if (option === 'create') oncreate?.(typed, withShift)
    else if (option) onpick(option.concept.id, withShift)
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (step) active = (active + step + options.length) % Math.max(1, options.length)
    else if (event.key === 'Enter' && !event.isComposing) pick(active, event.shiftKey)
    else return
    event.preventDefault()
  }

  function placeOf(id: ConceptId): string {
    const link = mainLink(session.hierarchy, id)
    return link ? `under ${session.hierarchy.label(link.parent)}` : ''
  }
</script>

<Dialog {title} width={560} {onclose}>
  <input
    role="combobox"
    aria-label="Label or synonym"
    aria-expanded={options.length > 0}
    aria-controls="picker-options"
    aria-activedescendant={options.length > 0 ? `picker-${active}` : undefined}
    placeholder="Type a label or a synonym"
    bind:value={query}
    {onkeydown}
  />
  <div class="options">
    {#if options.length > 0}
      <VirtualList
        items={options}
        rowHeight={26}
        reveal={active}
        id="picker-options"
        role="listbox"
        aria-label="Matches"
        {onkeydown}
      >
        {#snippet row(option, index)}
          <!-- svelte-ignore a11y_interactive_supports_focus, a11y_click_events_have_key_events -->
          <div
            class="row option"
            id="picker-{index}"
            role="option"
            aria-selected={index === active}
            onclick={(event) => pick(index, event.shiftKey)}
          >
            {#if option === 'create'}
              <Plus size={14} aria-hidden="true" /><span class="truncate">
                Add “{typed}” as a new concept
              </span>
            {:else}
              <span class="grow truncate">
                {const label = $derived(session.hierarchy.label(option.concept.id))}
                {const matched = $derived(option.synonym ?? (typed ? option.concept.label : label))}
                <span class="label">{label}</span>
                {#if matched !== label}<span class="muted small">also “{matched}”</span>{/if}
              </span>
              <span class="muted small truncate place">{placeOf(option.concept.id)}</span>
            {/if}
          </div>
        {/snippet}
      </VirtualList>
    {:else}
      <p class="muted none" role="status">
        {typed ? `No label or synonym matches “${typed}”.` : 'Matches appear as you type.'}
      </p>
    {/if}
  </div>
  {@render children?.(activeConcept)}
</Dialog>

<style>
  .options {
    display: flex;
    height: min(364px, 48vh);
  }

  .option {
    height: 26px;
    padding: 0 8px;
    border-radius: var(--radius);
    cursor: pointer;
  }

  .option:hover {
    background: var(--canvas);
  }

  .option[aria-selected='true'] {
    background: var(--accent-soft);
  }

  .place {
    max-width: 42%;
  }

  .none {
    margin: auto;
    overflow-wrap: anywhere;
  }
</style>
