<script lang="ts" generics="Item">
  import { untrack, type Snippet } from 'svelte'
  import type { HTMLAttributes } from 'svelte/elements'

  interface Props extends HTMLAttributes<HTMLDivElement> {
    items: readonly Item[]
    rowHeight: number
    /** One element, `rowHeight` high. */
    row: Snippet<[Item, number]>
    /** The index to keep in view. */
    reveal?: number
    /** When it changes, that index comes back into view though the user has scrolled away. */
    revealAgain?: unknown
  }

  let { items, rowHeight, row, reveal = -1, revealAgain, ...rest }: Props = $props()

  const overscan = 4
  let viewport: HTMLDivElement
  let height = $state(0)
  let scrolled = $state(0)

  const top = $derived(Math.min(scrolled, Math.max(0, items.length * rowHeight - height)))
  const first = $derived(Math.max(0, Math.floor(top / rowHeight) - overscan))
  const shown = $derived(items.slice(first, Math.ceil((top + height) / rowHeight) + overscan))

  $effect(() => {
    void revealAgain
    if (reveal < 0 || height === 0) return
    const latest = reveal * rowHeight
    const earliest = latest + rowHeight - height
    const present = untrack(() => scrolled)
    const wanted = Math.min(latest, Math.max(earliest, present))
    // Touching `scrollTop` lays out the page, which would then be done twice for a key press.
    if (wanted === present) return
    viewport.scrollTop = wanted
    scrolled = viewport.scrollTop
  })
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  tabindex="0"
  {...rest}
  class="viewport"
  bind:this={viewport}
  bind:clientHeight={height}
  onscroll={(event) => (scrolled = event.currentTarget.scrollTop)}
>
  <div style:height="{items.length * rowHeight}px" style:padding-top="{first * rowHeight}px">
    {#each shown as item, offset (first + offset)}{@render row(item, first + offset)}{/each}
  </div>
</div>

<style>
  .viewport {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    contain: strict;
    overflow-anchor: none;
  }
</style>
