<script lang="ts">
  import { untrack } from 'svelte'
  import type { ColumnChoice, CorpusFile } from '@core/corpus/document'
  import { corpusFormatIds, corpusFormats } from '@core/corpus/formats'
  import type { FilePreview } from '@core/corpus/preview'
  import { counted, firstOf, withoutFlags } from '@core/wording'
  import { runJob } from '../state/jobs'
  import { Latest } from '../state/latest.svelte'
  import EncodingField from '../tables/EncodingField.svelte'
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
  let sheets = $derived(shown.sheets)
  let sheet = $state<string>()
  let forAll = $state(false)
  const chosen = $derived({ ...shown, format, encoding, columns, sheets })
  const latest = new Latest<FilePreview>()
  const preview = $derived(latest.value)
  const alike = $derived(preview?.sheets?.filter(({ isAlike }) => isAlike).map(({ name }) => name) ?? [])

  $effect(() => {
    const source = { ...chosen, sheet }
    void latest.request(() => runJob('previewFile', source))
  })

  // With no name to go by, the longest example is the likeliest text. The preview shows what comes of that.
  $effect(() => {
    if (preview?.failure?.remedy !== 'choose columns' || untrack(() => columns ?? sheets)) return
    const [longest] = [...preview.columns].sort((a, b) => b.example.length - a.example.length)
    if (longest) untrack(() => choose(choiceWith(preview.columns, longest, 'text')))
  })

  /** In a workbook, a choice holds for the sheets that have the same columns, and for no other. */
  function choose(choice: ColumnChoice): void {
    sheet = preview?.sheet
    if (alike.length === 0) columns = choice
    else
      sheets = [
        ...(sheets ?? []).filter(({ name }) => !alike.includes(name)),
        ...alike.map((name) => ({ name, columns: choice })),
      ]
  }

  const problem = $derived.by(() => {
    if (preview?.failure?.remedy === 'choose encoding' && !encoding)
      return 'This file is not in UTF-8. Choose its encoding, and check the accents and quotation marks below. Excel’s plain “CSV” is usually Windows-1252.'
    return latest.error ?? (preview?.failure && withoutFlags(preview.failure.message))
  })
  const isLeftOut = $derived(preview?.sheets?.some(({ name, isRead }) => name === preview.sheet && !isRead))
  const names = $derived(sources.map(({ file }) => file.name))
  const canRead = $derived(preview !== undefined && !problem)

  function onsubmit(): void {
    if (canRead)
      onchoose(
        forAll ? sources.map((source) => ({ ...source, format, encoding, columns, sheets })) : [chosen],
      )
  }
</script>

<Dialog title="How {shown.file.name} is read" width={920} {onclose} {onsubmit}>
  <div class="settings">
    {#if sources.length > 1}
      <Field label="File">
        <select bind:value={shown} onchange={() => (sheet = undefined)}>
          {#each sources.slice(0, mostListed) as source (source.file.token)}
            <option value={source}>{source.file.name}</option>
          {/each}
        </select>
      </Field>
    {/if}
    <Field label="Format">
      <select bind:value={format} onchange={() => (columns = sheets = undefined)}>
        <option value={undefined}>Automatic{!format && preview?.format ? `: ${preview.format}` : ''}</option>
        {#each corpusFormatIds as id (id)}
          <option value={id}>{id === 'whole' ? 'Text, one document' : corpusFormats[id]}</option>
        {/each}
      </select>
    </Field>
    {#if preview?.sheets}
      <Field label="Sheet" hint={alike.length > 1 ? `Read alike: ${firstOf(alike, 4, ', ')}` : undefined}>
        <select bind:value={() => preview.sheet, (name) => (sheet = name)}>
          {#each preview.sheets as { name, isRead } (name)}
            <option value={name}>{name}{isRead ? '' : ' (left out)'}</option>
          {/each}
        </select>
      </Field>
    {/if}
    {#if !preview?.isBinary}<EncodingField bind:encoding marked={preview?.markedEncoding} />{/if}
  </div>
  <div class="panes">
    {#if preview?.columns.length}
      {const listed = $derived(preview.columns)}
      <div class="pane columns">
        <ColumnRoles columns={listed} onchange={(column, role) => choose(choiceWith(listed, column, role))} />
      </div>
    {/if}
    <section class="pane records" aria-label="First records" aria-busy={latest.busy}>
      {#if problem}<Callout tone="warning">{problem}</Callout>
      {:else if isLeftOut}<Callout>
          This sheet is left out. To read it, say which column holds its titles, text or keywords.
        </Callout>{/if}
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
        <input type="checkbox" bind:checked={forAll} />
        <span class="truncate" title={firstOf(names, 30, ', ')}>
          Read all {counted(sources.length, 'file')} this way:
          <span class="muted">{firstOf(names, 4, ', ')}</span>
        </span>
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
