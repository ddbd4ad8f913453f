<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert'
  import X from '@lucide/svelte/icons/x'
  import { attempt, notices, type Notice } from '../state/notices.svelte'
  import Button from '../ui/Button.svelte'

  function act(action: Notice['action']): void {
    notices.show()
    if (action) void attempt(action.run)
  }

  /** A popover lies above an open dialog too. */
  function raise(element: HTMLElement): void {
    element.showPopover()
  }
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && notices.show()} />

{#key notices.current}
  {#if notices.current}
    {const { text, tone, action } = $derived(notices.current)}
    <div class={['row', tone]} popover="manual" role={tone === 'danger' ? 'alert' : 'status'} {@attach raise}>
      {#if tone === 'danger'}<CircleAlert size={16} color="var(--danger)" aria-hidden="true" />{/if}
      <span class="grow">{text}</span>
      {#if action}<Button onclick={() => act(action)}>{action.label}</Button>{/if}
      <Button variant="quiet" icon={X} label="Dismiss" onclick={() => notices.show()} />
    </div>
  {/if}
{/key}

<style>
  div {
    inset: auto 0 48px;
    max-width: min(640px, 90vw);
    padding: 6px 6px 6px 14px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: inherit;
    overflow-wrap: anywhere;
  }

  .danger {
    border-color: var(--danger);
  }
</style>
