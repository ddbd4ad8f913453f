<script lang="ts">
  import type { Evaluation } from '@core/evaluation/gold/evaluate'
  import { entropyFigure, measureNames, measuresTable } from '@core/evaluation/gold/evaluation-report'
  import { grouped, percent } from '@core/wording'
  import FigureView from '../plots/FigureView.svelte'
  import TableView from '../plots/TableView.svelte'
  import ResultGrid from './ResultGrid.svelte'

  let { evaluation }: { evaluation: Evaluation } = $props()

  const { links, goldLinks, verdicts, entropyCurve } = $derived(evaluation)
  const headlines = $derived([
    ['parentAccuracy', 'of the concepts have a right parent'],
    ['precision', `${grouped(verdicts.exact)} of your ${grouped(links)} links are right`],
    ['recall', `${grouped(verdicts.exact)} of ${grouped(goldLinks)} gold links are found`],
    ['ancestorF1', 'agreement on all that lies above'],
  ] as const)
  const kinds = [
    { kind: 'exact', text: 'exact', colour: 'accent' },
    { kind: 'ancestor', text: 'to a higher ancestor', colour: 'info' },
    { kind: 'inverted', text: 'upside down', colour: 'danger' },
    { kind: 'unrelated', text: 'unrelated', colour: 'border-strong' },
  ] as const
</script>

<section class="card stack" aria-label="Summary">
  <dl>
    {#each headlines as [measure, meaning] (measure)}
      <div>
        <dt class="eyebrow">{measureNames[measure]}</dt>
        <dd class="figure">{percent(evaluation[measure])}</dd>
        <dd class="muted small">{meaning}</dd>
      </div>
    {/each}
  </dl>
  <div class="bar" aria-hidden="true">
    {#each kinds.filter(({ kind }) => verdicts[kind] > 0) as { kind, colour } (kind)}
      <span style:flex={verdicts[kind]} style:background="var(--{colour})"></span>
    {/each}
  </div>
  <p class="row small legend">
    {#each kinds as { kind, text, colour } (kind)}
      <span class="row"><i style:background="var(--{colour})"></i>{grouped(verdicts[kind])} {text}</span>
    {/each}
  </p>
</section>

<ResultGrid>
  <TableView table={measuresTable(evaluation)} />
  {#if entropyCurve.length > 0}<FigureView figure={entropyFigure([{ name: '', entropyCurve }])} />{/if}
</ResultGrid>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 16px;
    margin: 0;
  }

  dd {
    margin: 0;
  }

  .figure {
    font-size: 26px;
    font-weight: 620;
    letter-spacing: -0.02em;
    line-height: 1.25;
  }

  .bar {
    display: flex;
    gap: 2px;
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
  }

  .legend {
    gap: 20px;
    margin-top: -4px;
  }

  i {
    width: 8px;
    height: 8px;
    border-radius: 50%;
  }
</style>
