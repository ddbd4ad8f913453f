<script lang="ts">
  import { figureOptions } from '@core/evaluation/report/figure-layout'
  import type { Figure, PickedPoint } from '@core/evaluation/report/model'
  import { plot } from '@observablehq/plot'
  import ResultCard from './ResultCard.svelte'
  import { saveFigure } from './save'

  interface Props {
    figure: Figure
    /** A click on a line. Offer the same choice in a table, for the keyboard. */
    onpick?: (point: PickedPoint) => void
  }

  let { figure, onpick }: Props = $props()
  let width = $state(0)

  function draw(frame: HTMLElement): void {
    if (width === 0) return
    const svg = plot(figureOptions(figure, width, 'window'))
    // The content security policy allows no style element, and Plot's labels name its marks, not the data.
    svg.querySelector('style')?.remove()
    for (const group of svg.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label')
    svg.addEventListener('pointerdown', () => svg.value && onpick?.(svg.value as PickedPoint), {
      capture: true,
    })
    frame.replaceChildren(svg)
  }
</script>

<ResultCard title={figure.title} format="SVG" onsave={() => saveFigure($state.snapshot(figure))}>
  <div
    class={{ pickable: onpick }}
    role="img"
    aria-label="{figure.title}: {figure.y.label} by {figure.x.label}"
    bind:clientWidth={width}
    {@attach draw}
  ></div>
</ResultCard>

<style>
  div {
    --plot-background: var(--surface);
    margin-right: 8px;
    contain: inline-size;
  }

  .pickable {
    cursor: pointer;
  }

  div :global(svg) {
    display: block;
    overflow: visible;
    font-family: inherit;
  }
</style>
