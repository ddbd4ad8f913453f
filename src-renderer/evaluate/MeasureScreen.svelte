<!-- The tab that Evaluate and Study share. Without a project there is only the Monte Carlo study. -->
<script lang="ts">
  import { app } from '../state/app.svelte'
  import type { Session } from '../state/session.svelte'
  import { studyFormOf } from '../study/study-form.svelte'
  import StudyScreen from '../study/StudyScreen.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import EvaluateScreen from './EvaluateScreen.svelte'

  let { session }: { session?: Session } = $props()

  const form = $derived(studyFormOf(session))
  const parts = $derived([
    { value: 'gold', label: 'Accuracy' } as const,
    ...(form.hasTaxonomy ? [{ value: 'taxonomy', label: 'This taxonomy' } as const] : []),
    { value: 'study', label: 'Monte Carlo study' } as const,
  ])
  const part = $derived(app.screen === 'evaluate' ? 'gold' : form.hasTaxonomy ? form.part : 'study')

  function show(wanted: typeof part): void {
    if (wanted !== 'gold') form.part = wanted
    app.screen = wanted === 'gold' ? 'evaluate' : 'study'
  }
</script>

{#snippet switcher()}
  {#if session}<Segmented label="Show" options={parts} bind:value={() => part, show} />{/if}
{/snippet}

{#if session && part === 'gold'}
  <EvaluateScreen {session} {switcher} />
{:else}
  <StudyScreen {session} {switcher} />
{/if}
