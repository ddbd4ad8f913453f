<script lang="ts">
  import { totalOf, type ReadingReport } from '@core/corpus/report'
  import { grouped, withoutFlags } from '@core/wording'

  let { report }: { report: ReadingReport } = $props()

  const listed = $derived(report.flatMap(({ skipped }) => skipped).slice(0, 300))
  const unlisted = $derived(totalOf(report, 'skippedCount') - listed.length)
</script>

{#if listed.length > 0}
  <section class="card">
    <h2>Skipped</h2>
    <table aria-label="Skipped records">
      <thead><tr><th class="file">File</th><th class="number line">Line</th><th>Reason</th></tr></thead>
      <tbody>
        {#each listed as { file, line, reason }, at (at)}
          <tr>
            <td class="truncate" title={file}>{file}</td><td class="number">{grouped(line)}</td><td>
              {withoutFlags(reason)}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if unlisted > 0}<p class="muted">And {grouped(unlisted)} more.</p>{/if}
  </section>
{/if}

<style>
  section {
    padding: 4px 8px;
  }

  h2,
  p {
    margin: 8px 10px 2px;
  }

  table {
    table-layout: fixed;
  }

  td {
    vertical-align: top;
    overflow-wrap: anywhere;
  }

  tbody tr:last-child td {
    border-bottom: 0;
  }

  .file {
    width: 28%;
  }

  .line {
    width: 80px;
  }
</style>
