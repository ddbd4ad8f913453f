<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte'
  import type { Snippet } from 'svelte'

  interface Props {
    icon: LucideIcon
    title: string
    /** What to do next. */
    text: string
    /** Buttons. */
    children?: Snippet
  }

  let { icon: Icon, title, text, children }: Props = $props()
</script>

<div class="empty">
  <span class="icon"><Icon size={22} aria-hidden="true" /></span>
  <h2>{title}</h2>
  <p class="muted">{text}</p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding: 28px 20px;
    text-align: center;
  }

  .icon {
    display: grid;
    place-items: center;
    width: 46px;
    height: 46px;
    margin-bottom: 6px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }

  p {
    max-width: 420px;
  }

  .row {
    flex-wrap: wrap;
    justify-content: center;
    margin-top: 10px;
  }
</style>
