<script lang="ts" module>
  import type { ExportFormat } from '@core/formats/catalogue'

  let lastFormat: ExportFormat | undefined
</script>

<script lang="ts">
  import { untrack } from 'svelte'
  import { hasDocuments } from '@core/corpus/has-documents'
  import { carriesStatements, exportFormats, isTableFormat, writableFormats } from '@core/formats/catalogue'
  import { metadataProblems, withSettings } from '@core/formats/metadata'
  import { messageOf } from '@core/input-error'
  import type { JobResult } from '@core/jobs'
  import { defaultMetadata } from '@core/taxonomy/defaults'
  import { counted } from '@core/wording'
  import { runJob } from '../state/jobs'
  import { Latest } from '../state/latest.svelte'
  import { JobRun } from '../state/job-run.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import JobProgress from '../ui/JobProgress.svelte'
  import { exportProject, exportRequest, keptOrigin, type ExportChoices } from './export'
  import ExportPreview from './ExportPreview.svelte'
  import LinkChoice from './LinkChoice.svelte'

  let { session, onclose }: { session: Session; onclose: () => void } = $props()

  const purposes: Record<string, string> = {
    owl: 'For Protégé, ROBOT and reasoners.',
    skos: 'For Skosmos, VocBench and library systems.',
    json: 'Holds everything: rejected links, rival parents and scores too.',
    obo: 'For OBO tools, such as ROBOT and OAK.',
    obographs: 'For OBO tools, such as OAK.',
    html: 'One page that anyone can browse and search. It leaves out notes.',
  }
  const licences = {
    'CC BY 4.0': 'https://creativecommons.org/licenses/by/4.0/',
    'CC BY-SA 4.0': 'https://creativecommons.org/licenses/by-sa/4.0/',
    'CC0 1.0': 'https://creativecommons.org/publicdomain/zero/1.0/',
  }

  const { metadata: stored, concepts, links } = untrack(() => session.taxonomy())
  const unreviewed = links.filter(({ status }) => status === 'proposed').length
  const accepted = links.filter(({ status }) => status === 'accepted').length
  const hasTopics = links.some(({ relation, status }) => relation === 'topic' && status !== 'rejected')
  const origin = untrack(() => keptOrigin(session))
  const formats = writableFormats(origin).sort(
    (a, b) => Number(b === origin?.format) - Number(a === origin?.format),
  )
  const run = new JobRun()
  const preview = new Latest<JobResult<'previewExport'>>()

  const typed = $state({
    title: stored.title,
    baseIri: stored.baseIri,
    language: stored.language,
    licence: stored.licence ?? '',
  })
  let acceptedOnly = $state<boolean | undefined>(unreviewed > 0 ? undefined : false)
  /** A list that is sorted into groups is mostly wanted as a sheet. */
  const isSortedList = hasTopics && !origin && !untrack(() => hasDocuments(session.project.corpus))
  let format = $state(origin?.format ?? lastFormat ?? (isSortedList ? 'levels-xlsx' : 'owl'))
  let topicsAsSubclasses = $state(false)
  let busy = $state(false)

  const isCarried = $derived(carriesStatements(origin?.format, format))
  const metadata = $derived(
    withSettings(
      stored,
      Object.fromEntries(Object.entries(typed).map(([field, text]) => [field, text.trim()])),
    ),
  )
  const problems = $derived(metadataProblems(metadata, concepts))
  const isSound = $derived(Object.keys(problems).length === 0)
  const isReady = $derived(acceptedOnly !== undefined && isSound && !busy)
  const offersSubclasses = $derived(hasTopics && /^(owl|obo)/.test(format))
  const choices: ExportChoices = $derived.by(() => ({
    format,
    metadata,
    acceptedOnly: acceptedOnly === true,
    topicsAsSubclasses: offersSubclasses && topicsAsSubclasses,
  }))
  const purpose = $derived.by(() => {
    if (!isCarried || (format === 'obo' && format !== origin?.format))
      return purposes[exportFormats[format].family] ?? 'For spreadsheets and scripts.'
    return format === origin?.format && exportFormats[format].syntax !== 'json-ld'
      ? 'The file as you opened it, changed only where you changed something.'
      : 'Every statement of the file that you opened, with your changes.'
  })
  const baseHint = $derived.by(() => {
    if (isCarried) return 'New concepts follow the file’s own IDs, unless you change this.'
    if (metadata.baseIri !== stored.baseIri && concepts.some(({ published, iri }) => published && !iri)) {
      return 'Concepts that are in earlier files will get new IRIs.'
    }
    if (metadata.baseIri === defaultMetadata.baseIri)
      return 'Before you publish, put an address of your own here.'
    return 'Each concept’s IRI begins with it. Imported IRIs stay as they are.'
  })

  $effect(() => {
    const asked = choices
    if (!isSound) return
    // Waits for a pause in typing.
    const timer = setTimeout(
      () => preview.request(async () => runJob('previewExport', await exportRequest(session, asked))),
      150,
    )
    return () => clearTimeout(timer)
  })

  async function submit(): Promise<void> {
    if (!isReady) return
    busy = true
    try {
      if (!origin) lastFormat = format
      if (await exportProject(session, choices, run)) onclose()
    } catch (error) {
      run.error = messageOf(error)
    } finally {
      busy = false
    }
  }

  function close(): void {
    run.cancel()
    onclose()
  }
</script>

{#snippet settings()}
  <div class={{ pair: !origin }}>
    <Field label="Title" error={problems.title}><input bind:value={typed.title} /></Field>
    <!-- The texts of an opened vocabulary have their own languages. -->
    {#if !origin}
      <Field label="Language" error={problems.language}>
        <input bind:value={typed.language} spellcheck="false" />
      </Field>
    {/if}
  </div>
  <Field label="Base IRI" hint={baseHint} error={problems.baseIri}>
    <input bind:value={typed.baseIri} spellcheck="false" />
  </Field>
  <Field label="Licence">
    <input
      bind:value={typed.licence}
      list="licences"
      placeholder="Optional: its address or name"
      spellcheck="false"
    />
  </Field>
  <datalist id="licences">
    {#each Object.entries(licences) as [name, iri] (iri)}<option value={iri}>{name}</option>{/each}
  </datalist>
{/snippet}

<Dialog title="Export" width={600} onclose={close} onsubmit={submit}>
  <Field label="Format" hint={purpose}>
    <select bind:value={format} onchange={() => (preview.value = undefined)}>
      {#each formats as name (name)}
        <option value={name}>
          {exportFormats[name].name}{name === origin?.format ? `, written back to ${origin.name}` : ''}
        </option>
      {/each}
    </select>
  </Field>
  {#if isCarried || isTableFormat(format)}
    <details open={!isSound}>
      <summary class="small">Title, base IRI and licence</summary>
      <div class="stack">{@render settings()}</div>
    </details>
  {:else}
    {@render settings()}
  {/if}
  {#if unreviewed > 0}<LinkChoice {accepted} {unreviewed} bind:acceptedOnly />{/if}
  {#if offersSubclasses}
    <label class="row small">
      <input type="checkbox" bind:checked={topicsAsSubclasses} />
      Write topics as subclasses, so that Protégé shows them in its class tree
    </label>
  {/if}
  <JobProgress {run} />
  <ExportPreview
    preview={preview.value}
    error={preview.error}
    busy={preview.busy}
    source={isCarried ? origin?.name : undefined}
  />
  {#snippet footer()}
    <span class="grow muted small">
      {#if acceptedOnly === undefined}Choose which links to export.
      {:else}{counted(concepts.length, 'concept')}, {counted(
          accepted + (acceptedOnly ? 0 : unreviewed),
          'link',
        )}{/if}
    </span>
    <Button onclick={close}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!isReady}>Export…</Button>
  {/snippet}
</Dialog>

<style>
  summary {
    font-weight: 550;
    cursor: pointer;
  }

  details .stack {
    margin-top: 10px;
  }

  .pair {
    display: grid;
    grid-template-columns: 2fr 1fr;
    gap: 12px;
  }

  /* Chromium's arrow matches no other control, and the suggestions open without it. */
  input::-webkit-calendar-picker-indicator {
    display: none !important;
  }
</style>
