<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import { keepFocus } from '../ui/take-focus'
  import type { Place } from './selection'
  import type { Workbench } from './workbench.svelte'

  /** For the pointer only, since it stands inside a row. The keyboard has F2. */
  let { bench, place }: { bench: Workbench; place: Place } = $props()
</script>

<span aria-hidden="true" title="Rename (F2)" onmousedown={keepFocus} onclick={() => (bench.naming = place)}>
  <Pencil size={12} />
</span>

<style>
  span {
    display: flex;
    flex: none;
    margin: -4px;
    padding: 4px;
    border-radius: var(--radius);
    opacity: 0.6;
    cursor: pointer;
  }

  span:hover {
    opacity: 1;
  }
</style>
