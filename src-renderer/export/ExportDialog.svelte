<script lang="ts" module>
  import type { ExportFormat } from '@core/formats/catalogue'

  let format = $state<ExportFormat>('owl')
</script>

<script lang="ts">
  import { untrack } from 'svelte'
  import { exportFormatNames, exportFormats } from '@core/formats/catalogue'
  import { metadataProblems, withSettings } from '@core/formats/metadata'
  import { messageOf } from '@core/input-error'
  import { defaultMetadata } from '@core/taxonomy/defaults'
  import { counted } from '@core/wording'
  import { JobRun } from '../state/job-run.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import JobProgress from '../ui/JobProgress.svelte'
  import { exportProject } from './export'
  import LinkChoice from './LinkChoice.svelte'

  let { session, onclose }: { session: Session; onclose: () => void } = $props()

  const purposes: Record<string, string> = {
    owl: 'For Protégé, ROBOT and reasoners.',
    skos: 'For Skosmos, VocBench and library systems.',
    json: 'Holds everything: rejected links, rival parents and scores too.',
    obographs: 'For OBO tools, such as OAK.',
  }
  const licences = {
    'CC BY 4.0': 'https://creativecommons.org/licenses/by/4.0/',
    'CC BY-SA 4.0': 'https://creativecommons.org/licenses/by-sa/4.0/',
    'CC0 1.0': 'https://creativecommons.org/publicdomain/zero/1.0/',
  }

  const { metadata: stored, concepts, links } = untrack(() => session.taxonomy())
  const unreviewed = links.filter(({ status }) => status === 'proposed').length
  const accepted = links.filter(({ status }) => status === 'accepted').length
  const run = new JobRun()

  const typed = $state({
    title: stored.title,
    baseIri: stored.baseIri,
    language: stored.language,
    licence: stored.licence ?? '',
  })
  let acceptedOnly = $state(unreviewed > 0 ? undefined : false)
  let busy = $state(false)

  const metadata = $derived(
    withSettings(
      stored,
      Object.fromEntries(Object.entries(typed).map(([field, text]) => [field, text.trim()])),
    ),
  )
  const problems = $derived(metadataProblems(metadata, concepts))
  const isReady = $derived(acceptedOnly !== undefined && Object.keys(problems).length === 0 && !busy)
  const baseHint = $derived.by(() => {
    if (metadata.baseIri !== stored.baseIri && concepts.some(({ published, iri }) => published && !iri)) {
      return 'Concepts that are in earlier files will get new IRIs.'
    }
    if (metadata.baseIri === defaultMetadata.baseIri)
      return 'Before you publish, put an address of your own here.'
    return 'Each concept’s IRI begins with it. Imported IRIs stay as they are.'
  })

  async function submit(): Promise<void> {
    if (!isReady) return
    busy = true
    try {
      if (await exportProject(session, { format, metadata, acceptedOnly: acceptedOnly === true }, run))
        onclose()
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

<Dialog title="Export" width={560} onclose={close} onsubmit={submit}>
  <Field
    label="Format"
    hint={purposes[exportFormats[format].family] ?? 'A row for each link, for spreadsheets and scripts.'}
  >
    <select bind:value={format}>
      {#each exportFormatNames as name (name)}<option value={name}>{exportFormats[name].name}</option>{/each}
    </select>
  </Field>
  <div class="pair">
    <Field label="Title" error={problems.title}><input bind:value={typed.title} /></Field>
    <Field label="Language" error={problems.language}>
      <input bind:value={typed.language} spellcheck="false" />
    </Field>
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
  {#if unreviewed > 0}<LinkChoice {accepted} {unreviewed} bind:acceptedOnly />{/if}
  <JobProgress {run} />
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
