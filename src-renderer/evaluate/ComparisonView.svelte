<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal'
  import { hasDocuments } from '@core/corpus/has-documents'
  import {
    allSettings,
    bestSettings,
    methodFigures,
    methodsTable,
    rerankingTables,
    sweepFigures,
    type SettingsFigure,
    type SettingsTable,
  } from '@core/evaluation/gold/comparison-report'
  import FigureView from '../plots/FigureView.svelte'
  import TableView from '../plots/TableView.svelte'
  import { app } from '../state/app.svelte'
  import { draft } from '../state/drafting'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Callout from '../ui/Callout.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import JobProgress from '../ui/JobProgress.svelte'
  import { settingsInWords } from '../versions/settings-words'
  import type { EvaluationState } from './evaluation-state.svelte'
  import ResultGrid from './ResultGrid.svelte'

  let { session, model }: { session: Session; model: EvaluationState } = $props()

  const { corpus } = $derived(session.project)
  const settings = $derived({ ...session.project.settings, ...model.chosen })
</script>

{#snippet controls(variant: 'primary' | 'plain', label: string)}
  <label class="row"><input type="checkbox" bind:checked={model.rerank} /> Also try reranking</label>
  <Button {variant} disabled={model.comparing.running} onclick={() => model.compare()}>{label}</Button>
{/snippet}

{#snippet pickableTable({ table, settings }: SettingsTable)}
  <TableView {table} onpick={(row) => (model.chosen = settings[row])} />
{/snippet}

{#snippet figures(list: SettingsFigure[])}
  {#each list as { figure, settingsAt } (figure.name)}
    <FigureView {figure} onpick={settingsAt && ((point) => (model.chosen = settingsAt(point)))} />
  {/each}
{/snippet}

<JobProgress run={model.comparing} />
{#if !hasDocuments(corpus)}
  <EmptyState
    icon={SlidersHorizontal}
    title="This project has no documents"
    text="Methods are compared by drafting from documents."
  >
    <Button onclick={() => (app.screen = 'documents')}>Go to Documents</Button>
  </EmptyState>
{:else if !model.comparison}
  <EmptyState
    icon={SlidersHorizontal}
    title="Which method suits your documents?"
    text="Drafts your concepts afresh with each method and setting, without your decisions, and scores every draft. Your taxonomy stays as it is."
  >
    {@render controls('primary', 'Compare')}
  </EmptyState>
{:else}
  {const comparison = $derived(model.comparison)}
  {#if model.comparisonIsStale}
    <Callout tone="warning">
      These figures are out of date: the documents or the concepts have changed since. Compare again.
    </Callout>
  {/if}
  <div class="card row chosen">
    <div class="grow">
      <p class="truncate" aria-live="polite">
        <strong>Settings: {settingsInWords(settings, corpus)}</strong>
      </p>
      <p class="muted small truncate">
        Choose another in a table, or on a curve. Redrafting keeps your decisions.
      </p>
    </div>
    {@render controls('plain', 'Compare again')}
    <Button variant="primary" onclick={() => draft(session, { settings })}>Redraft with this setting</Button>
  </div>
  {@render pickableTable(methodsTable(comparison))}
  <ResultGrid>{@render figures(methodFigures(comparison))}</ResultGrid>
  <h2>The Heymann family</h2>
  {@render pickableTable(bestSettings(comparison))}
  <ResultGrid>
    {@render figures(sweepFigures(comparison))}
    {#each rerankingTables(comparison) as table (table.name)}<TableView {table} />{/each}
  </ResultGrid>
  {@render pickableTable(allSettings(comparison))}
{/if}

<style>
  .chosen {
    position: sticky;
    z-index: 1;
    top: -2px;
    padding: 10px 12px 10px 16px;
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  label {
    gap: 4px;
    margin-right: 4px;
  }

  h2 {
    margin-top: 8px;
  }
</style>
