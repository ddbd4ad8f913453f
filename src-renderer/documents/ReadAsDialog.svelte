<script lang="ts">
  import { untrack } from 'svelte'
  import type { CorpusFile } from '@core/corpus/document'
  import { corpusFormatIds, corpusFormats } from '@core/corpus/formats'
  import type { FilePreview } from '@core/corpus/preview'
  import { encodingNames } from '@core/io/encoding'
  import { counted } from '@core/wording'
  import { runJob } from '../state/jobs'
  import { Latest } from '../state/latest.svelte'
  import Button from '../ui/Button.svelte'
  import Callout from '../ui/Callout.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import { shortCitation } from './citation'
  import { choiceWith } from './column-choice'
  import ColumnRoles from './ColumnRoles.svelte'

  interface Props {
    /** The file to show first, and the others that can be shown or read alike. */
    sources: CorpusFile[]
    onchoose: (sources: CorpusFile[]) => void
    onclose: () => void
  }

  let { sources, onchoose, onclose }: Props = $props()

  const mostListed = 500
  let shown = $state.raw(untrack(() => sources[0]))
  let format = $derived(shown.format)
  let encoding = $derived(shown.encoding)
  let columns = $derived(shown.columns)
  let forAll = $state(false)
  const chosen = $derived({ ...shown, format, encoding, columns })
  const latest = new Latest<FilePreview>()
  const preview = $derived(latest.value)

  $effect(() => {
    const source = chosen
    void latest.request(() => runJob('previewFile', source))
  })

  // With no name to go by, the longest example is the likeliest text. The preview shows what comes of that.
  $effect(() => {
    if (preview?.failure?.remedy !== 'choose columns' || untrack(() => columns)) return
    const [longest] = [...preview.columns].sort((a, b) => b.example.length - a.example.length)
    if (longest) columns = choiceWith(preview.columns, longest, 'text')
  })

  const problem = $derived.by(() => {
    if (preview?.failure?.remedy === 'choose encoding' && !encoding)
      return 'This file is not in UTF-8. Choose its encoding, and check the accents and quotation marks below. Excel’s plain “CSV” is usually Windows-1252.'
    return latest.error ?? preview?.failure?.message
  })
  const canRead = $derived(preview !== undefined && !problem)

  function onsubmit(): void {
    if (canRead)
      onchoose(forAll ? sources.map((source) => ({ ...source, format, encoding, columns })) : [chosen])
  }
</script>

<Dialog title="How {shown.file.name} is read" width={920} {onclose} {onsubmit}>
  <div class="settings">
    {#if sources.length > 1}
      <Field label="File">
        <select bind:value={shown}>
          {#each sources.slice(0, mostListed) as source (source.file.token)}
            <option value={source}>{source.file.name}</option>
          {/each}
        </select>
      </Field>
    {/if}
    <Field label="Format">
      <select bind:value={format} onchange={() => (columns = undefined)}>
        <option value={undefined}>Automatic{!format && preview?.format ? `: ${preview.format}` : ''}</option>
        {#each corpusFormatIds as id (id)}
          <option value={id}>{id === 'whole' ? 'Text, one document' : corpusFormats[id]}</option>
        {/each}
      </select>
    </Field>
    <Field label="Encoding">
      <select bind:value={encoding}>
        <option value={undefined}>Unicode (UTF-8)</option>
        {#each Object.entries(encodingNames) as [label, name] (label)}<option value={label}>
            {name}
          </option>{/each}
      </select>
    </Field>
  </div>
  <div class="panes">
    {#if preview?.columns.length}
      {const listed = $derived(preview.columns)}
      <div class="pane columns">
        <ColumnRoles
          columns={listed}
          onchange={(column, role) => (columns = choiceWith(listed, column, role))}
        />
      </div>
    {/if}
    <section class="pane records" aria-label="First records" aria-busy={latest.busy}>
      {#if problem}<Callout tone="warning">{problem}</Callout>{/if}
      {#each preview?.documents ?? [] as document, at (at)}
        <article>
          {#if document.title}<h3>{document.title}</h3>{/if}
          <p class="muted small truncate">{shortCitation(document)}</p>
          <p class="text">{document.text}</p>
          {#if document.tags.length > 0}<p class="muted small truncate">
              Keywords: {document.tags.join('; ')}
            </p>{/if}
        </article>
      {/each}
    </section>
  </div>
  {#snippet footer()}
    {#if sources.length > 1}
      <label class="row grow">
        <input type="checkbox" bind:checked={forAll} /> Read all {counted(sources.length, 'file')} this way
      </label>
    {/if}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!canRead}>Read the {forAll ? 'files' : 'file'}</Button>
  {/snippet}
</Dialog>

<style>
  .settings {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 12px;
  }

  .panes {
    display: flex;
    gap: 12px;
    height: min(52vh, 520px);
  }

  .pane {
    min-width: 0;
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }

  .columns {
    flex: 0 0 360px;
  }

  .records {
    flex: 1;
    padding: 12px 14px;
    background: var(--canvas);
    overflow-wrap: anywhere;
  }

  article + article {
    margin-top: 10px;
    padding-top: 10px;
    border-top: 1px solid var(--border);
  }

  .text {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
