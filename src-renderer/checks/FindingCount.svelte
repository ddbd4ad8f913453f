<script lang="ts">
  import { describeCounts } from '@core/taxonomy/checks/finding'
  import { app } from '../state/app.svelte'
  import type { Session } from '../state/session.svelte'
  import { checksOf } from './live-checks.svelte'

  let { session }: { session: Session } = $props()

  /** A run of decisions is checked once, when the curator pauses. */
  const pause = 1500
  const live = $derived(checksOf(session))
  const counts = $derived(live.counts.value)
  // Before a draft, every term would count as unplaced.
  const count = $derived(counts && session.hierarchy.isArranged ? counts.errors || counts.warnings : 0)

  $effect(() => {
    if (session.hierarchy.concepts.size === 0) return
    const timer = setTimeout(() => live.recount(), app.screen === 'checks' ? 0 : pause)
    return () => clearTimeout(timer)
  })
</script>

<!-- It takes no room, so that the tabs never shift. -->
{#if counts && count > 0}
  <span class={['count', { errors: counts.errors > 0 }]} title={describeCounts(counts)} aria-hidden="true">
    {count > 99 ? '99+' : count}
  </span>
{/if}

<style>
  .count {
    position: absolute;
    min-width: 15px;
    margin: -11px 0 0 -6px;
    padding: 0 4px;
    border-radius: 8px;
    background: var(--warning-soft);
    color: var(--warning);
    font-size: 10px;
    font-weight: 600;
    line-height: 15px;
  }

  .errors {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
