<script lang="ts">
  import Target from '@lucide/svelte/icons/target'
  import { onMount, untrack, type Snippet } from 'svelte'
  import { missingLinksTable, oneSidedTable, wrongLinksTable } from '@core/evaluation/gold/evaluation-report'
  import type { Evaluation } from '@core/evaluation/gold/evaluate'
  import { counted, grouped } from '@core/wording'
  import TableView from '../plots/TableView.svelte'
  import { app } from '../state/app.svelte'
  import { attempt, notify } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Callout from '../ui/Callout.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import JobProgress from '../ui/JobProgress.svelte'
  import Screen from '../ui/Screen.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import ComparisonView from './ComparisonView.svelte'
  import { evaluationOf, type View } from './evaluation-state.svelte'
  import GoldPicker from './GoldPicker.svelte'
  import ScoresView from './ScoresView.svelte'
  import VerdictGraph from './VerdictGraph.svelte'

  let { session, switcher }: { session: Session; switcher?: Snippet } = $props()
  const model = evaluationOf(untrack(() => session))
  const isDrafted = $derived(session.hierarchy.concepts.size > 0)

  onMount(() => void attempt(() => model.useRemembered()))
  $effect(() => void model.score())

  const oneSided = ({ coverage }: Evaluation): number => coverage.onlyScored.length + coverage.onlyGold.length

  function views(evaluation: Evaluation): { value: View; label: string }[] {
    const { links, verdicts, missing } = evaluation
    return [
      { value: 'scores', label: 'Scores' },
      { value: 'graph', label: 'Graph' },
      { value: 'wrong', label: `Wrong links (${grouped(links - verdicts.exact)})` },
      { value: 'missing', label: `Missing links (${grouped(missing.length)})` },
      {
        value: 'oneSided',
        label: `Unmatched concepts (${grouped(oneSided(evaluation))})`,
      },
      { value: 'compare', label: 'Methods and settings' },
    ]
  }

  function showMissing({ child, childId }: Evaluation['missing'][number]): void {
    if (childId === undefined) notify(`“${child}” is only in the gold standard.`)
    else app.jumpTo(childId)
  }
</script>

{#snippet option(name: 'sharedOnly' | 'acceptedOnly', label: string)}
  <label class="row">
    <input
      type="checkbox"
      checked={model[name]}
      onchange={({ currentTarget }) => model.setOption(name, currentTarget.checked)}
    />
    {label}
  </label>
{/snippet}

<Screen title="Evaluate" description="How close the taxonomy comes to one that you trust.">
  {#snippet actions()}
    {#if model.gold}<GoldPicker {session} {model} />{/if}
    {@render switcher?.()}
  {/snippet}

  <JobProgress run={model.loading} />
  {#if !isDrafted}
    <EmptyState
      icon={Target}
      title="Nothing to score yet"
      text="Add documents and terms, and draft a taxonomy first."
    >
      <Button variant="primary" onclick={() => (app.screen = 'documents')}>Go to Documents</Button>
    </EmptyState>
  {:else if !model.gold}
    {#if !model.loading.running}
      <EmptyState
        icon={Target}
        title="Choose a gold standard"
        text="Open a taxonomy that you trust, as OWL, SKOS, OBO, JSON or a table of child and parent, or take a version that you saved."
      >
        <GoldPicker {session} {model} />
      </EmptyState>
    {/if}
  {:else}
    {const { evaluation } = $derived(model)}
    <div class="row toolbar">
      {#if evaluation}<Segmented label="View" options={views(evaluation)} bind:value={model.view} />{/if}
      <span class="grow"></span>
      {#if model.sharedOnly || (evaluation && oneSided(evaluation) > 0)}
        {@render option('sharedOnly', 'Shared concepts only')}
      {/if}
      {#if model.acceptedOnly || evaluation?.coverage.unreviewedGoldLinks}
        {@render option('acceptedOnly', 'Accepted gold links only')}
      {/if}
    </div>

    {#if !evaluation}
      <JobProgress run={model.scoring} />
    {:else if model.view === 'scores'}
      {#if evaluation.coverage.unreviewedGoldLinks > 0}
        <Callout tone="warning">
          {model.gold.name} has {counted(evaluation.coverage.unreviewedGoldLinks, 'link')} that nobody has accepted.
          They count as right here.
        </Callout>
      {/if}
      {#if !model.sharedOnly && oneSided(evaluation) > 0}
        <Callout>
          The links of {counted(oneSided(evaluation), 'concept')} that only one side has count as wrong or missing.
          Tick “Shared concepts only” to leave them out.
        </Callout>
      {/if}
      <ScoresView {evaluation} />
      {#each model.gold.notes ?? [] as note (note)}<Callout>{model.gold.name}: {note}</Callout>{/each}
    {:else if model.view === 'graph'}
      <VerdictGraph {session} {evaluation} />
    {:else if model.view === 'wrong'}
      {const wrong = $derived(evaluation.judged.filter(({ kind }) => kind !== 'exact'))}
      <TableView
        fill
        table={wrongLinksTable(evaluation)}
        onpick={(row) => app.jumpTo(wrong[row].childId, wrong[row].parentId)}
      />
    {:else if model.view === 'missing'}
      <TableView
        fill
        table={missingLinksTable(evaluation.missing)}
        onpick={(row) => showMissing(evaluation.missing[row])}
      />
    {:else if model.view === 'oneSided'}
      <TableView fill table={oneSidedTable(evaluation.coverage)} />
    {:else}
      <ComparisonView {session} {model} />
    {/if}
  {/if}
</Screen>

<style>
  .toolbar {
    flex-wrap: wrap;
    gap: 8px 16px;
  }

  label {
    gap: 4px;
  }
</style>
