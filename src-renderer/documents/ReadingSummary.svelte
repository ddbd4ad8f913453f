<script lang="ts">
  import { recordsFound, totalOf, type ReadingReport } from '@core/corpus/report'
  import { grouped } from '@core/wording'

  let { report }: { report: ReadingReport } = $props()

  const figures = $derived([
    { name: 'Documents', value: totalOf(report, 'records') - totalOf(report, 'duplicates') },
    { name: 'Records found', value: recordsFound(report) },
    { name: 'Merged as duplicates', value: totalOf(report, 'duplicates') },
    { name: 'Skipped', value: totalOf(report, 'skippedCount') },
  ])
</script>

<dl>
  {#each figures as { name, value } (name)}
    <div class="card">
      <dt class="muted small">{name}</dt>
      <dd>{grouped(value)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 12px;
    margin: 0;
  }

  .card {
    padding: 12px 18px;
  }

  dd {
    margin: 0;
    font-size: 22px;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
</style>
