<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert'
  import Info from '@lucide/svelte/icons/info'
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import type { Snippet } from 'svelte'

  let { tone = 'info', children }: { tone?: 'info' | 'warning' | 'danger'; children: Snippet } = $props()
  const Icon = $derived({ info: Info, warning: TriangleAlert, danger: CircleAlert }[tone])
</script>

<div class="callout" role={tone === 'danger' ? 'alert' : 'status'} style:background="var(--{tone}-soft)">
  <span style:color="var(--{tone})"><Icon size={15} aria-hidden="true" /></span>
  <div class="grow">{@render children()}</div>
</div>

<style>
  .callout {
    display: flex;
    gap: 8px;
    padding: 8px 12px;
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }

  span {
    display: flex;
    padding-top: 2px;
  }
</style>
