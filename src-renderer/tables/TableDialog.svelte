<script lang="ts">
  import { untrack } from 'svelte'
  import { namedRoles, type NamedRole, type TableChoice } from '@core/formats/table/choice'
  import type { FileRef } from '@core/io/file'
  import type { TablePreview } from '@core/jobs/tables/preview-table'
  import { withoutFlags } from '@core/wording'
  import { runJob } from '../state/jobs'
  import { Latest } from '../state/latest.svelte'
  import Button from '../ui/Button.svelte'
  import Callout from '../ui/Callout.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import EncodingField from './EncodingField.svelte'

  interface Props {
    file: FileRef
    as: 'taxonomy' | 'terms'
    initial: TableChoice
    onclose: (choice?: TableChoice) => void
  }

  let { file, as, initial, onclose }: Props = $props()

  let table = $state.raw(untrack(() => initial))
  const latest = new Latest<TablePreview>()
  const preview = $derived(latest.value)
  const columns = $derived(preview?.columns ?? [])

  $effect(() => {
    const request = { file, as, table }
    void latest.request(() => runJob('previewTable', request))
  })

  const problem = $derived.by(() => {
    const { remedy, message } = preview?.failure ?? {}
    if (remedy === 'choose encoding' && !table.encoding)
      return 'This file is not in UTF-8. Choose its encoding, and check the accents here. Excel’s plain “CSV” is usually Windows-1252.'
    if (remedy === 'choose columns')
      return as === 'terms'
        ? 'Say which column holds the labels.'
        : 'Say what the columns hold: a label and its parent, or a level of the tree each.'
    return latest.error ?? (message && withoutFlags(message))
  })
  const canRead = $derived(preview !== undefined && !problem && !latest.busy)

  function choose(changed: { at?: number; role?: NamedRole; headless?: boolean }): void {
    const roles = columns.map((_, at) => (at === changed.at ? changed.role! : (table.roles?.[at] ?? null)))
    table = { ...table, roles, headless: changed.headless ?? preview?.headless }
  }
</script>

<Dialog
  title="How {file.name} is read"
  width={900}
  onclose={() => onclose()}
  onsubmit={() => canRead && onclose(table)}
>
  <div class="panes">
    <div class="stack choices">
      {#if !preview?.isBinary}
        <EncodingField
          bind:encoding={() => table.encoding, (encoding) => (table = { ...table, encoding })}
          marked={preview?.markedEncoding}
        />
      {/if}
      {#if columns.length > 0}
        <label class="row">
          <input
            type="checkbox"
            checked={!preview?.headless}
            onchange={({ currentTarget }) => choose({ headless: !currentTarget.checked })}
          />
          The columns have headings{preview?.headerRow ? `, in row ${preview.headerRow}` : ''}
        </label>
      {/if}
      {#each columns as { heading, role, examples }, at (at)}
        {const name = $derived(heading || `Column ${at + 1}`)}
        <div class="row">
          <div class="grow">
            <h3 class="truncate">{name}</h3>
            <p class="muted small truncate">{examples.join(' · ')}</p>
          </div>
          <select
            aria-label="Read {name} as"
            value={role}
            onchange={({ currentTarget }) => choose({ at, role: currentTarget.value as NamedRole })}
          >
            {#if !(role in namedRoles)}<option value={role}>As its heading says</option>{/if}
            {#each Object.entries(namedRoles) as [value, label] (value)}<option {value}>
                {label}
              </option>{/each}
          </select>
        </div>
      {/each}
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section aria-label="Preview" aria-busy={latest.busy} tabindex="0">
      {#if problem}<Callout tone="warning">{problem}</Callout>
      {:else if preview?.summary}
        <h3 class="eyebrow">{preview.summary}</h3>
        {#each preview.notes as note, at (at)}<p class="muted small">{note}</p>{/each}
        {#each preview.lines as { label, depth, synonyms }, at (at)}
          <p class="truncate" style:padding-left="{depth * 18}px">
            {label} <span class="muted small">{synonyms.join(' · ')}</span>
          </p>
        {/each}
      {/if}
    </section>
  </div>
  {#snippet footer()}
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!canRead}>Read the file</Button>
  {/snippet}
</Dialog>

<style>
  .panes {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 16px;
    height: min(420px, 56vh);
  }

  .choices,
  section {
    overflow-y: auto;
  }

  /* Room for the focus rings, which the scrolling would clip. */
  .choices {
    margin: -2px;
    padding: 2px;
  }

  section {
    padding: 12px 14px;
    border-radius: var(--radius);
    background: var(--canvas);
  }

  section h3 {
    margin-bottom: 6px;
  }
</style>
