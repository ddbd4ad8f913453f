<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Session } from '../state/session.svelte'
  import Screen from '../ui/Screen.svelte'
  import { studyFormOf } from './study-form.svelte'
  import StudyResults from './StudyResults.svelte'
  import StudySettings from './StudySettings.svelte'
  import TaxonomyProfile from './TaxonomyProfile.svelte'

  let { session, switcher }: { session?: Session; switcher?: Snippet } = $props()

  const form = $derived(studyFormOf(session))
  const showsProfile = $derived(form.hasTaxonomy && form.part === 'taxonomy')
</script>

<Screen
  actions={switcher}
  title="Study"
  description={showsProfile
    ? 'The shape of the taxonomy, and how general each concept is by three criteria. Rank 1 is the most general.'
    : 'How three measures of generality react when random links are added to a taxonomy, after Ulanov et al.'}
>
  <div class="panes">
    {#if session && showsProfile}
      <TaxonomyProfile {session} />
    {:else}
      <StudySettings {form} />
      <StudyResults {form} />
    {/if}
  </div>
</Screen>

<style>
  .panes {
    display: flex;
    flex: 1;
    gap: 16px;
    min-height: 0;
  }
</style>
