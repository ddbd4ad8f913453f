<script lang="ts">
  import FoldAll from '@lucide/svelte/icons/chevrons-down-up'
  import UnfoldAll from '@lucide/svelte/icons/chevrons-up-down'
  import ImageDown from '@lucide/svelte/icons/image-down'
  import Scan from '@lucide/svelte/icons/scan'
  import ZoomIn from '@lucide/svelte/icons/zoom-in'
  import ZoomOut from '@lucide/svelte/icons/zoom-out'
  import { untrack, type Snippet } from 'svelte'
  import type { Hierarchy } from '@core/taxonomy/hierarchy'
  import type { ConceptId } from '@core/taxonomy/model'
  import { mainLink, orderedChildren } from '@core/taxonomy/tree-order'
  import { grouped } from '@core/wording'
  import { saveContent } from '../state/files'
  import { attempt, notify } from '../state/notices.svelte'
  import { currentTheme } from '../state/preferences.svelte'
  import Button from '../ui/Button.svelte'
  import MenuButton from '../ui/MenuButton.svelte'
  import { takeFocus } from '../ui/take-focus'
  import type { BoxDragging } from './box-dragging'
  import { Canvas, type CanvasEvents } from './canvas'
  import { boxKey, draw, neighbourOf, sizeOf, type Box, type Drawing, type Marker } from './drawing'
  import { Folding, mostUnfolded } from './folding'
  import Legend from './Legend.svelte'
  import type { LegendEntry, Selection } from './marks'
  import { svgPicture } from './svg-picture'

  /** The graph is redrawn when a prop changes, so a mark function must be a new one whenever its answers are. */
  interface Props extends Marker {
    hierarchy: Hierarchy
    legend: LegendEntry[]
    selected?: Selection
    onselect?: (concept: ConceptId, parent?: ConceptId, event?: MouseEvent | KeyboardEvent) => void
    /** With it, Shift and a drag select the concepts in a frame. */
    onframe?: (concepts: ConceptId[]) => void
    dragging?: BoxDragging
    /** Opens on as many levels as can be read, and lets the arrow keys move the selection. */
    isOverview?: boolean
    /** When it changes, the selection comes back into view. */
    revealAgain?: unknown
    /** The suggested name of a saved picture, without its extension. */
    pictureName: string
    /** Opens with everything unfolded. */
    unfolded?: boolean
    /** Further buttons for the toolbar. */
    children?: Snippet
  }

  let {
    hierarchy,
    linkMark,
    conceptMark,
    legend,
    selected,
    onselect,
    onframe,
    dragging,
    isOverview,
    revealAgain,
    pictureName,
    unfolded,
    children,
  }: Props = $props()

  /** The rest of the window is painted first, and a run of quick decisions redraws once. */
  const redrawDelay = 30
  const folding = new Folding()
  let canvas: Canvas
  let drawing: Drawing = { boxes: [], curves: [] }
  let foldings = $state(0)
  let revealed: string | undefined
  let lastRevealAgain: unknown
  let clicked: ConceptId | undefined
  let afterRedraw: (() => void) | undefined

  function mount(container: HTMLElement): () => void {
    const events = untrack((): CanvasEvents => ({
      onbox,
      oncurve: ({ link }) => link && onselect?.((clicked = link.child), link.parent),
      onframe: onframe && ((boxes) => onframe(boxes.map(({ concept }) => concept!))),
      dragging,
    }))
    canvas = new Canvas(container, events)
    if (untrack(() => isOverview)) takeFocus(container)
    return () => canvas.destroy()
  }

  function onbox({ role, concept }: Box, event: MouseEvent): void {
    if (role === 'concept') return onselect?.((clicked = concept!), undefined, event)
    if (role === 'fold') folding.toggle(hierarchy, concept!)
    else folding.showMore(hierarchy, concept)
    foldings++
  }

  function showOverview(): void {
    const { width, height } = canvas.readableSize
    folding.unfoldLevels(hierarchy, (tree) => {
      const size = sizeOf(draw(hierarchy, tree, { linkMark, conceptMark }))
      return size.width <= width && size.height <= height
    })
    afterRedraw = () => canvas.fitReadably()
  }

  /** Unfolds and pans to the selection when it, or its place, has changed. */
  function followSelection(): void {
    const concept = selected && hierarchy.concepts.has(selected.concept) ? selected.concept : undefined
    const isOpening = revealed === undefined && (isOverview || concept === undefined)
    if (isOpening) {
      showOverview()
      revealed = ''
    }
    if (concept === undefined) return
    const parent = selected?.parent ?? mainLink(hierarchy, concept)?.parent
    const ends = parent !== undefined && hierarchy.concepts.has(parent) ? [concept, parent] : [concept]
    if (revealed === ends.join() && lastRevealAgain === revealAgain) return
    lastRevealAgain = revealAgain
    const keys = ends.map((id) => boxKey('concept', id))
    const wasClicked = clicked === concept
    const isSameConcept = revealed?.split(',')[0] === concept
    folding.reveal(
      hierarchy,
      ends,
      isOverview || wasClicked || isSameConcept || keys.every((key) => canvas.isInView(key)),
    )
    const firstChild = ends.length === 1 ? orderedChildren(hierarchy, concept).slice(0, 1) : []
    afterRedraw = () => {
      if (isOpening) canvas.fitReadably()
      if (!wasClicked) canvas.bringIntoView([...keys, ...firstChild.map((id) => boxKey('concept', id))])
    }
    revealed = ends.join()
    clicked = undefined
  }

  $effect(() => {
    if (unfolded) folding.unfoldAll(hierarchy)
  })

  function redraw(): void {
    followSelection()
    drawing = draw(hierarchy, folding.tree(hierarchy), { linkMark, conceptMark })
    canvas.show(drawing, selected)
    afterRedraw?.()
    afterRedraw = undefined
  }

  $effect(() => {
    void [hierarchy, selected, revealAgain, linkMark, conceptMark, foldings, currentTheme()]
    let timer: ReturnType<typeof setTimeout> | undefined
    const frame = requestAnimationFrame(() => (timer = setTimeout(redraw, redrawDelay)))
    return () => (cancelAnimationFrame(frame), clearTimeout(timer))
  })

  function unfoldAll(): void {
    if (!folding.unfoldAll(hierarchy))
      notify(`The first ${grouped(mostUnfolded)} concepts are unfolded. The outline shows them all.`)
    // Fitting it all would leave no label readable.
    afterRedraw = () => canvas.bringIntoView(selected ? [boxKey('concept', selected.concept)] : [])
    foldings++
  }

  function foldAll(): void {
    folding.foldAll(hierarchy)
    afterRedraw = () => canvas.fit()
    foldings++
  }

  export async function savePicture(format: 'png' | 'svg'): Promise<void> {
    const target = await window.espalier.chooseSaveTarget(`${pictureName}.${format}`)
    if (target) await saveContent(target, format === 'png' ? await canvas.png() : svgPicture(drawing))
  }

  function showMoreOf(parent?: ConceptId): void {
    folding.showMore(hierarchy, parent)
    foldings++
  }

  function onkeydown(event: KeyboardEvent): void {
    const steps: Record<string, [number, number]> = {
      ArrowLeft: [80, 0],
      ArrowRight: [-80, 0],
      ArrowUp: [0, 80],
      ArrowDown: [0, -80],
    }
    if (!steps[event.key] || event.ctrlKey || event.metaKey) return
    event.preventDefault()
    if (!isOverview || event.altKey) return canvas.panBy(...steps[event.key])
    const from = selected?.concept
    const sideways = {
      ArrowLeft: () => mainLink(hierarchy, from!)?.parent,
      ArrowRight: () => orderedChildren(hierarchy, from)[0],
    }[event.key]
    const next =
      from === undefined
        ? orderedChildren(hierarchy)[0]
        : sideways
          ? sideways()
          : neighbourOf(drawing, from, event.key === 'ArrowDown' ? 1 : -1)
    if (next !== undefined) onselect?.(next, undefined, event)
    else if (!sideways) showMoreOf(mainLink(hierarchy, from!)?.parent)
  }
</script>

<div class="graph">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class={['canvas', isOverview && 'overview']}
    role="img"
    aria-label="The taxonomy as a tree. The arrow keys {isOverview ? 'move through' : 'pan'} it."
    tabindex="0"
    {onkeydown}
    {@attach mount}
  ></div>
  <div class="tools" role="group" aria-label="Tools">
    <Legend entries={legend} />{@render children?.()}
    <Button variant="quiet" icon={ZoomIn} label="Zoom in" onclick={() => canvas.zoomBy(1.25)} />
    <Button variant="quiet" icon={ZoomOut} label="Zoom out" onclick={() => canvas.zoomBy(0.8)} />
    <Button variant="quiet" icon={Scan} label="Fit the graph" onclick={() => canvas.fit()} />
    <Button variant="quiet" icon={UnfoldAll} label="Unfold all" onclick={unfoldAll} />
    <Button variant="quiet" icon={FoldAll} label="Fold all" onclick={foldAll} />
    <MenuButton
      icon={ImageDown}
      label="Save the picture"
      items={[
        { label: 'Save as PNG…', run: () => attempt(() => savePicture('png')) },
        { label: 'Save as SVG…', run: () => attempt(() => savePicture('svg')) },
      ]}
    />
  </div>
</div>

<style>
  .graph {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    background: var(--canvas);
  }

  .canvas {
    flex: 1;
    min-height: 0;
    contain: strict;
    cursor: grab;
  }

  .tools {
    display: flex;
    align-items: center;
    padding: 2px 6px 2px 12px;
  }

  /* The selection shows where the keys act. */
  .overview {
    outline: none;
  }
</style>
