<script lang="ts">
  import type { Snippet } from 'svelte'
  import { openDatabase } from '../storage/database'

  /** Shows its children once the database is open. */
  let { children }: { children: Snippet } = $props()
</script>

{#await openDatabase() then}{@render children()}{/await}
