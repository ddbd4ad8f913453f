<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    /** Called on Escape. The dialog is open for as long as it is mounted. */
    onclose: () => void
    /** Called on Enter in a field, on Ctrl+Enter anywhere, and by a `type="submit"` button. */
    onsubmit?: () => void
    width?: number
    children: Snippet
    footer?: Snippet
  }

  let { title, onclose, onsubmit, width = 460, children, footer }: Props = $props()
  const titleId = $props.id()
  let form: HTMLFormElement

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null
    dialog.showModal()
    return () => opener?.focus()
  }

  function instead(action?: () => void): (event: Event) => void {
    return (event) => {
      event.preventDefault()
      action?.()
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !event.defaultPrevented)
      instead(press)(event)
  }

  const press = (): void => form.querySelector<HTMLElement>('[type="submit"]')?.click()
</script>

<dialog
  {@attach show}
  aria-labelledby={titleId}
  style:width="{width}px"
  oncancel={instead(onclose)}
  {onkeydown}
>
  <form bind:this={form} onsubmit={instead(onsubmit)}>
    <h2 id={titleId}>{title}</h2>
    <div class="stack body">{@render children()}</div>
    {#if footer}<footer class="row">{@render footer()}</footer>{/if}
  </form>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 48px);
    max-height: none;
    margin-top: min(12vh, 96px);
    padding: 0;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: inherit;
  }

  dialog::backdrop {
    background: rgb(10 14 11 / 38%);
  }

  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100vh - min(12vh, 96px) - 24px);
  }

  h2 {
    padding: 18px 20px 8px;
    overflow-wrap: anywhere;
  }

  .body {
    padding: 4px 20px 18px;
    overflow-y: auto;
  }

  footer {
    justify-content: flex-end;
    padding: 12px 20px;
    border-top: 1px solid var(--border);
  }
</style>
