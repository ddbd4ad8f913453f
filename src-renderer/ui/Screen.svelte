<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    description?: string
    actions?: Snippet
    children: Snippet
  }

  let { title, description, actions, children }: Props = $props()
</script>

<div class="screen">
  <header class="row">
    <div class="grow">
      <h1>{title}</h1>
      {#if description}<p class="muted">{description}</p>{/if}
    </div>
    {@render actions?.()}
  </header>
  <div class="body">{@render children()}</div>
</div>

<style>
  .screen {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  header {
    padding: 18px 24px 12px;
  }

  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 16px;
    min-height: 0;
    padding: 2px 24px 20px;
    overflow-y: auto;
  }
</style>
