<script lang="ts">
  import { DropdownMenu } from 'bits-ui'
  import type { MenuItem } from './menu'

  /** The inside of a drop-down or context menu: both are made of the same parts. */
  let { items }: { items: MenuItem[] } = $props()
</script>

{#each items as { label, key, disabled, separated, run } (label)}
  {#if separated}<DropdownMenu.Separator class="menu-separator" />{/if}
  <!-- After the menu has closed and given the focus back, so that a dialog can take it. -->
  <DropdownMenu.Item class="menu-item" {disabled} onSelect={() => setTimeout(run)}>
    <span class="grow">{label}</span>
    {#if key}<span class="muted small">{key}</span>{/if}
  </DropdownMenu.Item>
{/each}

<style>
  :global {
    .menu {
      z-index: 20;
      min-width: 180px;
      max-height: 94vh;
      padding: 4px;
      overflow-y: auto;
      border: 1px solid var(--border);
      border-radius: var(--radius-large);
      outline: none;
      background: var(--surface);
      box-shadow: var(--shadow);
    }

    .menu-item {
      display: flex;
      align-items: center;
      gap: 28px;
      padding: 4px 10px;
      border-radius: var(--radius);
      outline: none;
      cursor: default;
    }

    .menu-item[data-highlighted] {
      background: var(--accent-soft);
    }

    .menu-item[data-disabled] {
      opacity: 0.45;
    }

    .menu-separator {
      height: 1px;
      margin: 4px 0;
      background: var(--border);
    }
  }
</style>
