<script lang="ts">
  import { untrack } from 'svelte'
  import CurateDialogs from '../curate/dialogs/CurateDialogs.svelte'
  import ExportDialog from '../export/ExportDialog.svelte'
  import BackupsDialog from '../recovery/BackupsDialog.svelte'
  import ListDialog from '../start/ListDialog.svelte'
  import RenameProjectDialog from '../start/RenameProjectDialog.svelte'
  import { app } from '../state/app.svelte'
  import type { Session } from '../state/session.svelte'
  import SaveVersionDialog from '../versions/SaveVersionDialog.svelte'
  import ForegroundDialog from './ForegroundDialog.svelte'
  import HelpDialog from './HelpDialog.svelte'

  const props: { session: Session | undefined } = $props()
  const session = untrack(() => props.session)
  const onclose = (): undefined => (app.dialog = undefined)
</script>

{#if app.dialog === 'help'}
  <HelpDialog {onclose} />
{:else if app.dialog === 'fromList'}
  <ListDialog {onclose} />
{:else if session && typeof app.dialog === 'function'}
  <app.dialog {session} {onclose} />
{:else if session && app.dialog === 'export'}
  <ExportDialog {session} {onclose} />
{:else if app.dialog === 'backups'}
  <BackupsDialog {session} {onclose} />
{:else if session && app.dialog === 'saveVersion'}
  <SaveVersionDialog {session} {onclose} />
{:else if session && app.dialog === 'renameProject'}
  <RenameProjectDialog project={session.project} save={(changed) => session.update(changed)} {onclose} />
{:else if session}
  <CurateDialogs {session} {onclose} />
{/if}
<ForegroundDialog />
