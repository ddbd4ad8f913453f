<script lang="ts">
  import { onMount } from 'svelte'
  import type { ColumnPreview } from '@core/corpus/column-preview'
  import type { ColumnChoice, CorpusFile } from '@core/corpus/document'
  import { JobRun } from '../state/job-run.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import JobProgress from '../ui/JobProgress.svelte'

  interface Props {
    source: CorpusFile
    onchoose: (choice: ColumnChoice) => void
    onclose: () => void
  }

  let { source, onchoose, onclose }: Props = $props()

  const roleNames = { title: 'Title', text: 'Text', tags: 'Keywords', id: 'Identifier' }
  const matchingNames: Record<string, string> = { doi: 'DOI', pmid: 'PMID', year: 'Year' }
  const run = new JobRun()
  let columns = $state<ColumnPreview[]>([])
  const named = (role: string): string[] =>
    columns.filter((column) => column.role === role).map(({ name }) => name)
  const hasContent = $derived(['title', 'text', 'tags'].some((role) => named(role).length > 0))

  onMount(() => {
    void run.run('previewColumns', source).then((preview = []) => {
      columns = preview
      // The longest example is the likeliest text.
      const [longest] = [...columns].sort((a, b) => b.example.length - a.example.length)
      if (longest && !hasContent) longest.role = 'text'
    })
    return () => run.cancel()
  })

  /** There is one title and one identifier. */
  function settle(changed: ColumnPreview): void {
    if (changed.role !== 'title' && changed.role !== 'id') return
    for (const column of columns)
      if (column !== changed && column.role === changed.role) column.role = undefined
  }

  function onsubmit(): void {
    if (hasContent)
      onchoose({
        id: named('id')[0] ?? '',
        title: named('title')[0] ?? '',
        text: named('text'),
        tags: named('tags'),
      })
  }
</script>

<Dialog title="Columns of {source.file.name}" width={720} {onclose} {onsubmit}>
  <p class="muted">
    Say which columns hold the title, the text and the keywords. Several may be text or keywords.
  </p>
  <JobProgress {run} />
  {#if columns.length > 0}
    <div class="columns">
      <table>
        <thead><tr><th class="name">Column</th><th>Example</th><th class="role">Read as</th></tr></thead>
        <tbody>
          {#each columns as column, at (at)}
            <tr>
              <td class="truncate" title={column.name}>{column.name}</td>
              <td class="truncate muted" title={column.example}>{column.example}</td>
              <td>
                {#if column.role && column.role in matchingNames}
                  <span class="muted" title="Used to find duplicates">{matchingNames[column.role]}</span>
                {:else}
                  <select
                    aria-label="Read {column.name} as"
                    class={[!column.role && 'muted']}
                    bind:value={column.role}
                    onchange={() => settle(column)}
                  >
                    <option value={undefined}>Not used</option>
                    {#each Object.entries(roleNames) as [role, name] (role)}<option value={role}>
                        {name}
                      </option>{/each}
                  </select>
                {/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!hasContent}>Read the file</Button>
  {/snippet}
</Dialog>

<style>
  .columns {
    max-height: 50vh;
    overflow-y: auto;
  }

  table {
    table-layout: fixed;
  }

  td {
    height: 39px;
    padding-block: 4px;
  }

  .name {
    width: 170px;
  }

  .role {
    width: 140px;
  }

  select {
    width: 100%;
  }
</style>
