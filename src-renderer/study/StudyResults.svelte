<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { studySections } from '@core/evaluation/study/study-report'
  import FigureView from '../plots/FigureView.svelte'
  import TableView from '../plots/TableView.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import JobProgress from '../ui/JobProgress.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import type { StudyForm } from './study-form.svelte'

  let { form }: { form: StudyForm } = $props()

  const sections = [
    { value: 'perturbed', label: 'Tables I–III' },
    { value: 'compared', label: 'Tables IV–VI' },
    { value: 'ideal', label: 'Ideal ranks' },
    { value: 'sensitivity', label: 'Sensitivity' },
  ] as const
</script>

<section class="stack grow" aria-label="Results">
  <JobProgress run={form.job} />
  <JobProgress run={form.estimating} />
  {#if form.outcome}
    {const { figures, tables } = $derived(studySections(form.outcome.result)[form.section])}
    <div class="row">
      <Segmented label="Results" options={sections} bind:value={form.section} />
      <p class="grow muted small">{form.outcome.caption}</p>
    </div>
    {#key form.section}
      <div class="stack results">
        {#each figures as figure (figure.name)}<FigureView {figure} />{/each}
        {#each tables as table (table.name)}<TableView {table} />{/each}
        <p class="muted small">
          HP/50/4 links half the concepts of floors 2 to 4 to another of their floor; VP links them to one
          further down their branch. A correlation of 1 means that the order is the same. LQ and UQ are the
          quartiles, and SD is the standard deviation.
        </p>
      </div>
    {/key}
  {:else if !form.job.running}
    <EmptyState
      icon={Dices}
      title="No results yet"
      text="Run the study to see how FloorRank, PageRank and Information Content hold up. It starts with the paper’s settings, and shows the paper’s figures beside ours."
    />
  {/if}
</section>

<style>
  .results {
    overflow-y: auto;
  }

  .row {
    gap: 16px;
  }

  .row p {
    text-align: right;
    text-wrap: balance;
  }
</style>
