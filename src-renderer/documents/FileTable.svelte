<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text'
  import Folder from '@lucide/svelte/icons/folder'
  import X from '@lucide/svelte/icons/x'
  import { textFormats } from '@core/corpus/report'
  import { grouped } from '@core/wording'
  import { attempt } from '../state/notices.svelte'
  import Button from '../ui/Button.svelte'
  import type { CorpusReading } from './corpus-reading.svelte'
  import { formatOf, type FileRow } from './file-rows'

  let { rows, reading }: { rows: FileRow[]; reading: CorpusReading } = $props()

  const page = 200
  let shown = $state(page)

  const counts = [
    ['records', 'Records'],
    ['withText', 'With text'],
    ['withTags', 'With tags'],
    ['duplicates', 'Duplicates'],
    ['skippedCount', 'Skipped'],
  ] as const

  /** Many text files dropped together are nearly always alike, so one choice serves them all. */
  function divide(format: string, perLine: boolean): void {
    const alike = rows.filter(({ report }) => report?.format === format).flatMap(({ sources }) => sources)
    void attempt(() => reading.add(alike.map((source) => ({ ...source, perLine }))))
  }
</script>

<div class="card files">
  <table aria-label="Files">
    <thead>
      <tr>
        <th>File</th>
        <th class="format">Read as</th>
        {#each counts as [count, heading] (count)}<th class="number count">{heading}</th>{/each}
        <th class="remove"><span class="visually-hidden">Remove</span></th>
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, shown) as row (row.sources[0].file.token)}
        {const Icon = $derived(row.isFolder ? Folder : FileText)}
        {const format = $derived(formatOf(row))}
        <tr>
          <td>
            <div class="row">
              <Icon size={15} aria-hidden="true" /><span class="truncate" title={row.name}>{row.name}</span>
            </div>
          </td>
          {#if row.problem}
            <td colspan={counts.length + 1} class="problem">{row.problem}</td>
          {:else}
            <td>
              <div class="row">
                <span class="muted truncate">{format}</span>
                {#if /table$|^JSON/i.test(format)}
                  <button class="link" onclick={() => (reading.picking = row.sources)}>Columns…</button>
                {:else if format === textFormats.perLine}
                  <button class="link" onclick={() => divide(format, false)}>Read whole</button>
                {:else if format === textFormats.whole}
                  <button class="link" onclick={() => divide(format, true)}>Read by line</button>
                {/if}
              </div>
            </td>
            {#each counts as [count] (count)}
              <td class={['number', !row.report?.[count] && 'muted']}>
                {row.report ? grouped(row.report[count]) : '…'}
              </td>
            {/each}
          {/if}
          <td class="remove">
            <Button
              variant="quiet"
              icon={X}
              label="Remove {row.name}"
              onclick={() => attempt(() => reading.remove(row.sources))}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if rows.length > shown}
    <button class="link more" onclick={() => (shown += page)}>
      Show more ({grouped(rows.length - shown)} left)
    </button>
  {/if}
</div>

<style>
  .files {
    padding: 4px 8px;
  }

  table {
    table-layout: fixed;
  }

  tbody tr:last-child td {
    border-bottom: 0;
  }

  td {
    padding-block: 4px;
  }

  .format {
    width: 24%;
  }

  .count {
    width: 8.5%;
    padding-left: 0;
    white-space: nowrap;
  }

  .remove {
    width: 44px;
    padding-right: 0;
  }

  .problem {
    color: var(--danger);
    overflow-wrap: anywhere;
  }

  .link {
    white-space: nowrap;
  }

  .more {
    margin: 8px 10px;
  }
</style>
