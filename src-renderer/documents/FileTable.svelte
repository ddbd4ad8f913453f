<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text'
  import Folder from '@lucide/svelte/icons/folder'
  import X from '@lucide/svelte/icons/x'
  import { recordsFound } from '@core/corpus/report'
  import { grouped, withoutFlags } from '@core/wording'
  import { attempt } from '../state/notices.svelte'
  import Badge from '../ui/Badge.svelte'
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

  /** Files of one format that were added together are nearly always alike, so one choice may serve them all. */
  function preview(row: FileRow): void {
    const alike = rows.filter((other) => other !== row && !row.isFolder && formatOf(other) === formatOf(row))
    reading.picking = [row, ...alike].flatMap(({ sources }) => sources)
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
        <tr>
          <td>
            <div class="row">
              <Icon size={15} aria-hidden="true" /><span class="truncate" title={row.name}>{row.name}</span>
              {#if row.hasChanged}<Badge tone="warning">Changed</Badge>{/if}
            </div>
          </td>
          {#if row.failure}
            <td colspan={counts.length + 1} class="problem">
              {withoutFlags(row.failure.message)}
              {#if row.failure.remedy}<button class="link" onclick={() => (reading.picking = row.sources)}>
                  Preview…
                </button>{/if}
            </td>
          {:else}
            <td>
              <div class="row">
                <span class="muted truncate grow">{formatOf(row)}</span>
                <button class="link" aria-label="Preview {row.name}" onclick={() => preview(row)}>
                  Preview…
                </button>
              </div>
            </td>
            {const figures = $derived(row.report && { ...row.report, records: recordsFound([row.report]) })}
            {#each counts as [count] (count)}
              <td class={['number', !figures?.[count] && 'muted']}>
                {figures ? grouped(figures[count]) : '…'}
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
