<script lang="ts">
  import { app } from '../state/app.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import DocumentBrowser from './DocumentBrowser.svelte'
  import { documentsViewOf } from './documents-view.svelte'

  let { session, onclose }: { session: Session; onclose: () => void } = $props()

  const view = $derived(documentsViewOf(session))

  function showOnScreen(): void {
    view.browse(view.dialogScope)
    app.screen = 'documents'
    onclose()
  }
</script>

<Dialog title="Documents" width={1040} {onclose}>
  <div class="frame"><DocumentBrowser {session} bind:scope={view.dialogScope} /></div>
  {#snippet footer()}
    <Button onclick={showOnScreen}>Show on the Documents screen</Button>
    <Button variant="primary" onclick={onclose}>Close</Button>
  {/snippet}
</Dialog>

<style>
  .frame {
    display: flex;
    height: calc(88vh - 152px);
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
</style>
