<script lang="ts">
  import { tick, untrack } from 'svelte'
  import type { Edit } from '@core/taxonomy/edit'
  import { tidyLabel } from '@core/taxonomy/names'
  import { attempt } from '../state/notices.svelte'
  import Key from '../ui/Key.svelte'
  import { returnFocus } from '../ui/take-focus'
  import { renameEdit } from './edits'
  import type { Naming, Place } from './selection'
  import type { Workbench } from './workbench.svelte'

  /** A field that lies over a heading, or over the button for a new one. */
  let { bench, naming: given }: { bench: Workbench; naming: Naming } = $props()

  const width = 300
  const naming = untrack(() => given)
  const { hierarchy } = untrack(() => bench.session)
  const renamed = 'concept' in naming ? naming.concept : undefined
  // A new name may sort elsewhere, so Tab keeps to the order in which it began.
  const places = ('concept' in naming && naming.among) || untrack(() => bench.topPlaces())
  const at = places.findIndex(({ concept }) => concept === renamed)
  const before = renamed === undefined ? '' : hierarchy.label(renamed)
  let label = $state(before)
  let position = $state.raw({ left: 0, top: 0 })
  let isOver = false

  function editOf(): Edit | undefined {
    if (!tidyLabel(label) || label === before) return undefined
    if ('concept' in naming) return renameEdit(hierarchy, naming.concept, label)
    const { parent, members: placements } = naming
    return placements.length > 0
      ? { type: 'group', label, placements, parent }
      : { type: 'addOutline', outline: [{ label, children: [] }], parent, headings: true }
  }

  async function finish(edit?: Edit, next?: Place): Promise<void> {
    if (isOver) return
    isOver = true
    if (edit) await attempt(() => bench.edit(edit))
    // A click on another pencil has begun the next one already.
    if (bench.naming !== naming) return
    if (next) bench.select(next.concept, next.parent)
    else if (document.activeElement?.closest('.name-field')) returnFocus()
    bench.naming = next && { ...next, among: places }
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return
    if (event.key === 'Escape') void finish()
    else if (event.key === 'Enter') void finish(editOf())
    else if (event.key === 'Tab')
      void finish(editOf(), at < 0 ? undefined : places[at + (event.shiftKey ? -1 : 1)])
    else return
    event.preventDefault()
  }

  function open(input: HTMLInputElement): () => void {
    void tick().then(() => {
      const anchor = document.querySelector(
        renamed === undefined ? '#new-group' : `[data-name="${CSS.escape(renamed)}"]`,
      )
      anchor?.scrollIntoView({ block: 'nearest' })
      const { left = 16, top = 96 } = anchor?.getBoundingClientRect() ?? {}
      position = {
        left: Math.min(left - 8, innerWidth - width - 8),
        top: top - 34,
      }
      input.focus()
      input.select()
    })
    return () => void finish(editOf())
  }
</script>

<div class="name-field" style:left="{position.left}px" style:top="{position.top}px" style:width="{width}px">
  <input
    aria-label={renamed === undefined ? 'Name of the new group' : `New name for ${before}`}
    placeholder={renamed === undefined ? 'Name of the new group' : undefined}
    bind:value={label}
    {onkeydown}
    onblur={() => document.hasFocus() && finish(editOf())}
    {@attach open}
  />
  <p class="row small muted">
    <Key name="Enter" /> saves
    {#if at >= 0 && at < places.length - 1}<Key name="Tab" /> saves, and renames the next{/if}
  </p>
</div>

<style>
  .name-field {
    position: fixed;
    z-index: 2;
    display: flex;
    flex-direction: column-reverse;
    padding: 4px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  input {
    --control-height: 26px;
    padding-block: 2px;
    font-weight: 600;
  }

  p {
    gap: 5px;
    height: 26px;
    padding: 0 2px 3px;
    white-space: nowrap;
  }
</style>
