<script lang="ts">
  import { displayLanguageOf } from '@core/project/languages'
  import { attempt } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import { languageName } from '../terms/languages'
  import { returnFocus } from '../ui/take-focus'
  import { languagesOf } from './languages.svelte'

  let { session }: { session: Session } = $props()
  const languages = $derived(languagesOf(session).tags)

  function choose(select: HTMLSelectElement): void {
    void attempt(() => session.update({ displayLanguage: select.value }))
    returnFocus()
  }
</script>

{#if languages.length > 1}
  <select
    aria-label="Show labels in"
    title="The language in which labels are shown. No text changes."
    value={displayLanguageOf(session.project)}
    onchange={(event) => choose(event.currentTarget)}
  >
    {#each languages as tag (tag)}<option value={tag}>{languageName(tag)}</option>{/each}
  </select>
{/if}
