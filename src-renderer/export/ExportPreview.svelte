<script lang="ts">
  import type { JobResult } from '@core/jobs'
  import { counted, grouped } from '@core/wording'

  interface Props {
    /** Absent while it is first worked out. */
    preview?: JobResult<'previewExport'>
    error?: string
    busy: boolean
    /** The name of the file whose statements the export keeps. */
    source?: string
  }

  let { preview, error, busy, source }: Props = $props()

  const mostItems = 200
  const changes = $derived(preview?.changes ?? [])
  const isShort = $derived(changes.reduce((sum, { items }) => sum + items.length, 0) <= 8)
</script>

{#if error}
  <p class="error small" role="alert">{error}</p>
{:else if source || preview?.notes.length}
  <div class={['preview', { busy }]} aria-busy={busy}>
    {#if preview?.notes.length}
      <section class="notes" aria-label="Before you export">
        <h3>Before you export</h3>
        <ul>
          {#each preview.notes as note (note)}<li>{note}</li>{/each}
        </ul>
      </section>
    {/if}
    {#if source}
      <section aria-label="Changes">
        <h3>
          <span class="name">Changes since {source} was opened</span>
          {#if preview?.lines && changes.length > 0}
            <span class="muted count">
              {counted(preview.lines.added, 'line')} added, {grouped(preview.lines.removed)} removed
            </span>
          {/if}
        </h3>
        {#if !preview}
          <p class="muted">Comparing…</p>
        {:else if changes.length === 0}
          <p class="muted">None. {preview.lines ? 'The file will have the same bytes.' : ''}</p>
        {/if}
        {#each changes as { kind, items } (kind)}
          <details open={isShort}>
            <summary>{kind} <span class="muted">{grouped(items.length)}</span></summary>
            <ul>
              {#each items.slice(0, mostItems) as item, at (at)}<li>{item}</li>{/each}
              {#if items.length > mostItems}<li class="muted">
                  and {grouped(items.length - mostItems)} more
                </li>{/if}
            </ul>
          </details>
        {/each}
      </section>
    {/if}
  </div>
{/if}

<style>
  .preview {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    font-size: 12px;
  }

  .busy {
    opacity: 0.85;
  }

  section {
    padding: 10px 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }

  .notes {
    border-left: 3px solid var(--warning);
  }

  h3 {
    display: flex;
    gap: 12px;
    justify-content: space-between;
    margin: 0 0 4px;
    font-size: 12px;
    font-weight: 600;
  }

  .count {
    flex: none;
    font-weight: 400;
  }

  summary {
    padding: 2px 0;
    font-weight: 550;
    cursor: pointer;
  }

  ul {
    display: grid;
    gap: 2px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  details ul {
    padding: 0 0 4px 13px;
  }

  .error {
    color: var(--danger);
  }
</style>
