<script lang="ts">
  import type { ResultTable, TableCell } from '@core/evaluation/report/model'
  import { cellText, numericColumns } from '@core/evaluation/report/table-text'
  import VirtualList from '../ui/VirtualList.svelte'
  import ResultCard from './ResultCard.svelte'
  import { saveTable } from './save'

  interface Props {
    table: ResultTable
    /** Makes the first cell of each row a link. The index is into `table.rows`, however they are sorted. */
    onpick?: (row: number) => void
    /** Takes the height that its flex parent has left, instead of that of its first rows. */
    fill?: boolean
  }

  let { table, onpick, fill }: Props = $props()

  const rowHeight = 28
  const mostRowsShown = 15
  const collator = new Intl.Collator(undefined, { numeric: true })

  let sorting = $state.raw<{ column: number; sign: number }>()
  const numeric = $derived(numericColumns(table))
  const isLong = $derived(fill || table.rows.length > mostRowsShown)
  const order = $derived.by(() => {
    const { rows } = table
    const indexes = [...rows.keys()]
    if (!sorting || sorting.column >= table.columns.length) return indexes
    const { column, sign } = sorting
    return indexes.sort((a, b) => sign * compare(rows[a][column], rows[b][column]))
  })
  const widths = $derived(
    table.columns
      .map(({ heading, digits }, column) => {
        const lengths = table.rows.slice(0, 100).map((row) => cellText(row[column], digits).length)
        // A heading wraps between words, and its longest must fit.
        const longestWord = Math.max(...heading.split(' ').map(({ length }) => length))
        return `minmax(${7 * longestWord}px, ${Math.min(40, Math.max(heading.length, ...lengths)) + 3}fr)`
      })
      .join(' '),
  )

  function compare(a: TableCell, b: TableCell): number {
    return typeof a === 'number' && typeof b === 'number'
      ? a - b
      : collator.compare(`${a ?? ''}`, `${b ?? ''}`)
  }

  /** Ascending, then descending, then as given. */
  function sortBy(column: number): void {
    if (sorting?.column !== column) sorting = { column, sign: 1 }
    else sorting = sorting.sign > 0 ? { column, sign: -1 } : undefined
  }
</script>

<ResultCard title={table.title} format="CSV" {fill} onsave={() => saveTable($state.snapshot(table))}>
  <div role="table" aria-label={table.title} aria-rowcount={table.rows.length + 1} class={{ fill, isLong }}>
    <div role="row" class="head muted small" aria-rowindex={1} style:grid-template-columns={widths}>
      {#each table.columns as { heading }, column (column)}
        {const sign = $derived(sorting?.column === column ? sorting.sign : 0)}
        <div
          role="columnheader"
          class={{ number: numeric[column] }}
          aria-sort={sign === 0 ? undefined : sign > 0 ? 'ascending' : 'descending'}
        >
          {#if isLong}
            <button onclick={() => sortBy(column)}>
              {heading}{sign === 0 ? '' : sign > 0 ? ' ↑' : ' ↓'}
            </button>
          {:else}{heading}{/if}
        </div>
      {/each}
    </div>
    <div
      class="rows"
      style:height={fill ? undefined : `${Math.min(table.rows.length, mostRowsShown) * rowHeight}px`}
    >
      <VirtualList items={order} {rowHeight} role="rowgroup" tabindex={isLong ? 0 : undefined}>
        {#snippet row(index, place)}
          <div
            role="row"
            aria-rowindex={place + 2}
            style:height="{rowHeight}px"
            style:grid-template-columns={widths}
          >
            {#each table.rows[index] as cell, column (column)}
              {const text = $derived(cellText(cell, table.columns[column].digits))}
              <div
                role="cell"
                class={['truncate', { number: numeric[column] }]}
                title={numeric[column] ? undefined : text}
              >
                {#if onpick && column === 0}
                  <button class="link truncate" onclick={() => onpick(index)}>{text || '(no label)'}</button>
                {:else}{text}{/if}
              </div>
            {/each}
          </div>
        {/snippet}
      </VirtualList>
    </div>
  </div>
</ResultCard>

<style>
  [role='table'],
  .rows {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  [role='table'] {
    margin-right: 8px;
  }

  .fill,
  .fill .rows {
    flex: 1;
  }

  [role='row'] {
    display: grid;
    align-items: center;
    gap: 8px;
    border-top: 1px solid var(--border);
  }

  .head {
    align-items: end;
    padding-bottom: 4px;
    border: 0;
    font-weight: 550;
  }

  /* The heading keeps in line with rows that have a scroll bar beside them. */
  .isLong .head {
    margin-right: 10px;
  }

  .isLong :global([role='rowgroup']) {
    scrollbar-gutter: stable;
  }

  .isLong [role='row'] {
    padding-right: 6px;
  }

  .link {
    display: block;
    max-width: 100%;
  }

  .head button {
    padding: 0;
    border: 0;
    background: none;
    text-align: inherit;
    cursor: pointer;
  }

  .head button:hover {
    color: var(--text);
  }
</style>
