<script lang="ts">
  import type { Snippet } from 'svelte'

  let { children }: { children: Snippet } = $props()
</script>

<!-- For a list or a graph that takes the height left over, and reaches the card's edges. -->
<div class="card">{@render children()}</div>

<style>
  .card {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 0;
    overflow: hidden;
  }
</style>
