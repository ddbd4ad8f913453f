<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert'
  import { untrack } from 'svelte'
  import { messageOf } from '@core/input-error'
  import ChecksScreen from '../checks/ChecksScreen.svelte'
  import CurateScreen from '../curate/CurateScreen.svelte'
  import DocumentsScreen from '../documents/DocumentsScreen.svelte'
  import MeasureScreen from '../evaluate/MeasureScreen.svelte'
  import ReviewScreen from '../review/ReviewScreen.svelte'
  import StartScreen from '../start/StartScreen.svelte'
  import { app } from '../state/app.svelte'
  import type { Session } from '../state/session.svelte'
  import TermsScreen from '../terms/TermsScreen.svelte'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import VersionsScreen from '../versions/VersionsScreen.svelte'

  const props: { session: Session | undefined } = $props()
  // Fixed for this component's life, so that a screen never sees another project while it closes.
  const session = untrack(() => props.session)

  const projectScreens = {
    documents: DocumentsScreen,
    terms: TermsScreen,
    curate: CurateScreen,
    review: ReviewScreen,
    versions: VersionsScreen,
    checks: ChecksScreen,
  }
</script>

{#key app.screen}
  <svelte:boundary onerror={(error) => reportError(error)}>
    {#if app.screen === 'study' || app.screen === 'evaluate'}
      <MeasureScreen {session} />
    {:else if app.screen === 'start' || !session}
      <StartScreen />
    {:else}
      {const ProjectScreen = $derived(projectScreens[app.screen])}
      <ProjectScreen {session} />
    {/if}

    {#snippet failed(error, reset)}
      <EmptyState
        icon={CircleAlert}
        title="This screen could not be shown"
        text="Your work is saved. {messageOf(error)}"
      >
        <Button onclick={reset}>Try again</Button>
      </EmptyState>
    {/snippet}
  </svelte:boundary>
{/key}
