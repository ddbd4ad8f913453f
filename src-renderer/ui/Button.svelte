<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'

  interface Props extends HTMLButtonAttributes {
    variant?: 'plain' | 'primary' | 'quiet' | 'danger'
    icon?: LucideIcon
    /** The name and tooltip of a button that shows only its icon. */
    label?: string
  }

  let { variant = 'plain', icon: Icon, label, children, ...rest }: Props = $props()
</script>

<button type="button" class={[variant, !children && 'square']} aria-label={label} title={label} {...rest}>
  {#if Icon}<Icon size={15} aria-hidden="true" />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--control-height);
    padding: 0 12px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--surface);
    font-weight: 520;
    white-space: nowrap;
    cursor: pointer;
  }

  button:hover:enabled {
    background: var(--hover);
  }

  button:disabled {
    opacity: 0.45;
    cursor: default;
  }

  .square {
    width: var(--control-height);
    padding: 0;
  }

  .primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    outline-offset: 2px;
  }

  .primary:hover:enabled {
    background: var(--accent-hover);
  }

  .quiet {
    border-color: transparent;
    background: none;
    color: var(--muted);
  }

  .quiet:hover:enabled {
    color: var(--text);
  }

  .danger {
    color: var(--danger);
  }
</style>
