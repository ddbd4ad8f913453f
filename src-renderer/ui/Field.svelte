<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    hint?: string
    error?: string
    /** One input, select or textarea. */
    children: Snippet
  }

  let { label, hint, error, children }: Props = $props()
</script>

<div>
  <label><span>{label}</span>{@render children()}</label>
  {#if error}<p class="small error" role="alert">{error}</p>
  {:else if hint}<p class="small muted">{hint}</p>{/if}
</div>

<style>
  div,
  label {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
  }

  span {
    font-size: 12px;
    font-weight: 550;
  }

  .error {
    color: var(--danger);
  }
</style>
