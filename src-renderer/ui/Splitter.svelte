<script lang="ts">
  interface Props {
    label: string
    /** The width of the pane that it resizes. */
    width: number
    min: number
    max: number
    /** On which side of the splitter that pane lies. */
    pane: 'left' | 'right'
    onresized: () => void
  }

  let { label, width = $bindable(), min, max, pane, onresized }: Props = $props()
  let grabbed: { x: number; width: number } | undefined

  function resize(from: number, distance: number): void {
    width = Math.round(Math.min(max, Math.max(min, from + (pane === 'left' ? distance : -distance))))
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.currentTarget.setPointerCapture(event.pointerId)
    grabbed = { x: event.clientX, width }
  }

  function release(): void {
    grabbed = undefined
    onresized()
  }

  function nudge(event: KeyboardEvent): void {
    const distance = { ArrowLeft: -16, ArrowRight: 16 }[event.key]
    if (!distance) return
    event.preventDefault()
    resize(width, distance)
    onresized()
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="separator"
  tabindex="0"
  aria-label={label}
  aria-orientation="vertical"
  aria-valuenow={width}
  aria-valuemin={min}
  aria-valuemax={max}
  onpointerdown={grab}
  onpointermove={(event) => grabbed && resize(grabbed.width, event.clientX - grabbed.x)}
  onpointerup={release}
  onkeydown={nudge}
></div>

<style>
  div {
    z-index: 1;
    flex: none;
    width: 7px;
    margin: 0 -3px;
    border-inline: 3px solid transparent;
    background: var(--border) padding-box;
    cursor: col-resize;
    user-select: none;
  }

  div:hover {
    background-color: var(--accent);
  }
</style>
