<script lang="ts">
  import CheckCheck from '@lucide/svelte/icons/check-check'
  import { counted } from '@core/wording'
  import { runCommand } from '../../commands'
  import Button from '../../ui/Button.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import type { Workbench } from '../workbench.svelte'
  import Details from './Details.svelte'
  import Question from './Question.svelte'
  import Reasons from './Reasons.svelte'
  import Rivals from './Rivals.svelte'
  import Verdicts from './Verdicts.svelte'

  let { bench }: { bench: Workbench } = $props()

  const conceptId = $derived(bench.subject?.concept.id)

  function scrollToTop(element: HTMLElement): void {
    void conceptId
    element.scrollTop = 0
  }
</script>

{#if bench.subject}
  {const subject = $derived(bench.subject)}
  {const parent = $derived(bench.examined ?? subject.link?.parent ?? subject.rivals[0]?.parent)}
  <div class="stack head">
    <Question {bench} {subject} />
    <Verdicts />
  </div>
  <div class="body" {@attach scrollToTop}>
    <Rivals {bench} {subject} />
    {#if parent !== undefined}<Reasons session={bench.session} child={subject.concept} {parent} />{/if}
    <Details {bench} {subject} />
  </div>
{:else if bench.review.contradicted.length > 0}
  <EmptyState
    icon={CheckCheck}
    title="Every link is decided"
    text="The documents speak against {counted(bench.review.contradicted.length, 'imported link')}."
  >
    <Button variant="primary" onclick={() => bench.showOnly({ kind: 'contradicted' })}>Review them</Button>
  </EmptyState>
{:else if bench.review.queue.length > 0}
  <EmptyState
    icon={CheckCheck}
    title="That part is done"
    text="{counted(bench.review.queue.length, 'other item')} to go."
  >
    <Button variant="primary" onclick={() => runCommand('reviewAll')}>Review everything</Button>
  </EmptyState>
{:else}
  <EmptyState
    icon={CheckCheck}
    title="Every link is decided"
    text="Run the checks, save a version and export. Select any concept to edit it."
  >
    <Button onclick={() => runCommand('show-checks')}>Checks</Button>
    <Button onclick={() => runCommand('saveVersion')}>Save a version</Button>
    <Button variant="primary" onclick={() => runCommand('export')}>Export…</Button>
  </EmptyState>
{/if}

<style>
  .head {
    gap: 10px;
    padding: 12px 16px;
    border-bottom: 1px solid var(--border);
  }

  .body {
    display: flex;
    flex-direction: column;
    gap: 14px;
    padding: 12px 16px 16px;
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }
</style>
