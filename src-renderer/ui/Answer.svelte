<script lang="ts" generics="Result">
  import type { Snippet } from 'svelte'
  import { Latest } from '../state/latest.svelte'
  import Callout from './Callout.svelte'

  interface Props {
    /** Runs again whenever it is replaced. The last answer stays on show meanwhile. */
    work: () => Promise<Result>
    /** Shown until the first answer: "Comparing…". */
    waiting: string
    children: Snippet<[Result]>
  }

  let { work, waiting, children }: Props = $props()
  const answer = new Latest<Result>()

  $effect(() => void answer.request(work))
</script>

{#if answer.error}
  <Callout tone="danger">{answer.error}</Callout>
{:else if answer.value === undefined}
  <p class="muted" role="status">{waiting}</p>
{:else}
  {@render children(answer.value)}
{/if}

<style>
  p {
    margin: auto;
  }
</style>
