<script lang="ts">
  import { dashes } from './appearance'
  import type { LegendEntry } from './marks'

  let { entries }: { entries: LegendEntry[] } = $props()
</script>

<ul class="small muted" aria-label="Legend">
  {#each entries as { label, mark, of } (label)}
    {const tone = $derived(mark.tone === 'muted' ? undefined : mark.tone)}
    <li>
      <svg
        width="26"
        height="14"
        aria-hidden="true"
        stroke="var(--{tone ?? 'line'})"
        stroke-dasharray={dashes[mark.line ?? 'solid'].join()}
      >
        {#if of === 'concept'}
          <rect x="1" y="1" width="24" height="12" rx="3" fill="var(--{tone ? `${tone}-soft` : 'surface'})" />
        {:else}
          <path d="M0 7H26" stroke-width={mark.width ?? 1.3} />
          {#if mark.sign}<rect
              x="7"
              y="1"
              width="12"
              height="12"
              rx="3"
              fill="var(--{tone ?? 'muted'})"
              stroke="none"
            />{/if}
        {/if}
        <text x="13" y="11" fill="var(--{of === 'concept' ? 'text' : 'surface'})">{mark.sign}</text>
      </svg>
      {label}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 2px 12px;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 5px;
    white-space: nowrap;
  }

  text {
    font-size: 10px;
    font-weight: 700;
    stroke: none;
    text-anchor: middle;
  }
</style>
