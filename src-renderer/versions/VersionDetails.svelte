<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { hasDocuments } from '@core/corpus/has-documents'
  import type { Version } from '@core/project/model'
  import { counted } from '@core/wording'
  import { attempt, notify } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import { deleteVersion, restoreVersion } from '../state/versions'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { settingsInWords } from './settings-words'
  import { versionsViewOf } from './view.svelte'

  let { session, version }: { session: Session; version: Version } = $props()

  /** A taxonomy that was only imported has settings, but they made nothing. */
  const wasDrafted = $derived(hasDocuments(session.project.corpus))
  let deleting = $state(false)
  let restoring = false

  async function restore(): Promise<void> {
    if (restoring) return
    restoring = true
    versionsViewOf(session).chosenId = version.id
    const { name } = version
    await attempt(async () => {
      await restoreVersion(session, version)
      notify(`Restored “${name}”. The state before it is saved as a version.`)
    })
    restoring = false
  }

  function remove(): void {
    deleting = false
    void attempt(() => deleteVersion(session, version))
  }
</script>

<section class="card stack" aria-label="The chosen version">
  <h2 class="truncate" title={version.name}>{version.name}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  {#if version.note}<p class="note" tabindex="0">{version.note}</p>{/if}
  <div class="muted small">
    <p>{counted(version.conceptCount, 'concept')}, {counted(version.acceptedCount, 'accepted link')}</p>
    {#if wasDrafted}<p>Settings: {settingsInWords(version.settings, session.project.corpus)}</p>{/if}
  </div>
  <div class="row">
    <Button icon={RotateCcw} onclick={restore}>Restore</Button>
    <span class="grow"></span>
    <Button variant="quiet" icon={Trash} label="Delete this version" onclick={() => (deleting = true)} />
  </div>
</section>

{#if deleting}
  <Dialog title="Delete “{version.name}”?" onclose={() => (deleting = false)} onsubmit={remove}>
    <p>You will no longer be able to restore it or compare with it. The present taxonomy stays as it is.</p>
    {#snippet footer()}
      <Button onclick={() => (deleting = false)}>Cancel</Button>
      <Button type="submit" variant="danger">Delete</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  section {
    gap: 8px;
  }

  .note {
    max-height: 100px;
    overflow-y: auto;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
