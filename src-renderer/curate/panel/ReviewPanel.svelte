<script lang="ts">
  import Pointer from '@lucide/svelte/icons/mouse-pointer-click'
  import X from '@lucide/svelte/icons/x'
  import BoardTips from '../../board/BoardTips.svelte'
  import CommandButton from '../../commands/CommandButton.svelte'
  import ConceptVerdicts from '../../review/ConceptVerdicts.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import { isReviewMode } from '../modes'
  import NextStep from '../NextStep.svelte'
  import type { Subject } from '../subject'
  import type { Workbench } from '../workbench.svelte'
  import Details from './Details.svelte'
  import GroupChoices from './GroupChoices.svelte'
  import GroupMembers from './GroupMembers.svelte'
  import ManySelected from './ManySelected.svelte'
  import OtherNames from './OtherNames.svelte'
  import Question from './Question.svelte'
  import Reasons from './Reasons.svelte'
  import Rivals from './Rivals.svelte'
  import Verdicts from './Verdicts.svelte'

  let { bench }: { bench: Workbench } = $props()

  const conceptId = $derived(bench.subject?.concept.id)
  const onLink = $derived({
    accept: 'Accept',
    acceptPart: 'As a part',
    reject: 'Reject',
    move: 'Move…',
    swap: 'Swap',
    synonyms: 'Synonyms',
    related: 'Related',
    top: 'Top',
    ...(bench.mode === 'queue' ? { skip: 'Skip' } : { editConcept: 'Edit…' }),
    ...(bench.subject?.link?.relation === 'topic' ? { acceptKind: 'Kind' } : { acceptTopic: 'Topic' }),
    notConcept: 'Not a concept',
  })
  const onGroup = {
    accept: 'Accept',
    editConcept: 'Rename…',
    merge: 'Merge into…',
    move: 'Move under…',
    split: 'Split…',
    dissolve: 'Dissolve',
    acceptSubtree: 'Accept below',
    notConcept: 'Not a concept',
  }

  const isGroup = ({ concept, link }: Subject): boolean =>
    concept.heading === true || (!link && bench.session.hierarchy.hasChildren(concept.id))

  function scrollToTop(element: HTMLElement): void {
    void conceptId
    element.scrollTop = 0
  }
</script>

{#if bench.hasMany}
  <ManySelected {bench} />
{:else if bench.subject}
  {const subject = $derived(bench.subject)}
  {const parent = $derived(bench.examined ?? subject.link?.parent)}
  {const showsGroup = $derived(
    bench.asksAboutGroup || bench.mode === 'top' || (isGroup(subject) && !isReviewMode(bench.mode)),
  )}
  <div class="stack head">
    <div class="row top">
      <Question {bench} {subject} />
      {#if bench.mode === 'families'}<CommandButton id="escape" variant="quiet" icon={X} />{/if}
    </div>
    {#if showsGroup}<Verdicts captions={onGroup} columns={2} />{:else}<Verdicts captions={onLink} />{/if}
  </div>
  <div class="body" {@attach scrollToTop}>
    {#if bench.asksAboutGroup}<OtherNames {bench} {subject} />{:else}<Rivals {bench} {subject} />{/if}
    {#if !showsGroup}<GroupChoices
        {bench}
        except={[subject.link?.parent, ...subject.rivals.map((rival) => rival.parent)]}
      />{/if}
    {#if parent !== undefined && (!showsGroup || bench.examined)}
      <Reasons session={bench.session} child={subject.concept} {parent} />
    {/if}
    {#if showsGroup || !subject.link}<GroupMembers {bench} id={subject.concept.id} />{/if}
    <ConceptVerdicts session={bench.session} concept={subject.concept.id} />
    <Details {bench} {subject} />
  </div>
{:else if bench.mode === 'queue' || bench.review.queue.length === 0}
  <NextStep {bench} />
{:else if bench.mode === 'board'}
  <BoardTips />
{:else}
  <EmptyState icon={Pointer} title="Nothing is selected" text="Select a concept to see and edit it." />
{/if}

<style>
  .head {
    gap: 10px;
    padding: 10px 16px 12px;
    border-bottom: 1px solid var(--border);
  }

  .top {
    align-items: flex-start;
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
