<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    tone?: 'neutral' | 'accent' | 'info' | 'warning' | 'danger'
    children: Snippet
  }

  let { tone = 'neutral', children }: Props = $props()
</script>

<span
  style:color={tone === 'neutral' ? 'var(--muted)' : `var(--${tone})`}
  style:background={tone === 'neutral' ? 'var(--sunken)' : `var(--${tone}-soft)`}
>
  {@render children()}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 4px;
    padding: 1px 7px;
    border-radius: 10px;
    font-size: 11px;
    font-variant-numeric: tabular-nums;
    font-weight: 560;
    white-space: nowrap;
  }
</style>
