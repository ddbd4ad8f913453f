<script lang="ts">
  import { grouped } from '@core/wording'
  import { attempt } from '../state/notices.svelte'
  import type { Workbench } from './workbench.svelte'

  let { bench }: { bench: Workbench } = $props()

  const binCount = 25

  const spread = $derived.by(() => {
    const bins = new Array<number>(binCount).fill(0)
    let flagged = 0
    let links = 0
    const { threshold } = bench
    for (const { link } of bench.review.queue) {
      if (link?.entropy === undefined) continue
      bins[Math.max(0, Math.min(binCount - 1, Math.floor(link.entropy * binCount)))]++
      if (link.entropy > threshold) flagged++
      links++
    }
    return { bins, flagged, links, tallest: Math.max(...bins) }
  })

  async function store(entropyThreshold: number): Promise<void> {
    await attempt(() => bench.session.update({ entropyThreshold }))
    if (bench.trialThreshold === entropyThreshold) bench.trialThreshold = undefined
  }
</script>

{#if spread.links > 0}
  <div class="threshold">
    <p class="row small">
      <span
        class="grow"
        title="Doubt is the entropy of the candidates. It is high when several parents are about equally likely."
      >
        Flag doubt (entropy) above <strong>{bench.threshold.toFixed(2)}</strong>
      </span>
      <output class="muted number" aria-live="off">
        {grouped(spread.flagged)} of {grouped(spread.links)}
      </output>
    </p>
    <svg
      viewBox="0 0 {binCount} 1"
      preserveAspectRatio="none"
      role="img"
      aria-label="Histogram of the undecided links’ entropies"
    >
      {#each spread.bins as count, bin (bin)}
        {const height = $derived(count && Math.max(0.04, count / spread.tallest))}
        <rect
          x={bin + 0.08}
          y={1 - height}
          width="0.84"
          {height}
          fill="var(--{(bin + 0.5) / binCount > bench.threshold ? 'warning' : 'border-strong'})"
        />
      {/each}
    </svg>
    <input
      type="range"
      aria-label="Entropy threshold"
      min="0"
      max="1"
      step="0.01"
      value={bench.threshold}
      oninput={(event) => (bench.trialThreshold = event.currentTarget.valueAsNumber)}
      onchange={(event) => store(event.currentTarget.valueAsNumber)}
    />
  </div>
{/if}

<style>
  .threshold {
    display: grid;
    padding: 8px 12px;
    border-top: 1px solid var(--border);
  }

  strong {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  svg {
    width: 100%;
    height: 40px;
    margin-top: 4px;
    padding: 0 7px;
  }

  input {
    height: 16px;
    margin: 0;
    background: linear-gradient(var(--border-strong), var(--border-strong)) center / calc(100% - 14px) 2px
      no-repeat;
    appearance: none;
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: 14px;
    height: 14px;
    border: 2px solid var(--warning);
    border-radius: 50%;
    background: var(--surface);
    appearance: none;
  }
</style>
