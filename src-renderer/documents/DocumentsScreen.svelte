<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right'
  import BookOpen from '@lucide/svelte/icons/book-open'
  import FilePlus from '@lucide/svelte/icons/file-plus'
  import Files from '@lucide/svelte/icons/files'
  import FolderPlus from '@lucide/svelte/icons/folder-plus'
  import { untrack } from 'svelte'
  import type { ColumnChoice } from '@core/corpus/document'
  import { counted } from '@core/wording'
  import { app } from '../state/app.svelte'
  import { draft } from '../state/drafting'
  import { attempt } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import { termSourcesOf } from '../terms/term-sources.svelte'
  import Button from '../ui/Button.svelte'
  import Callout from '../ui/Callout.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import JobProgress from '../ui/JobProgress.svelte'
  import Screen from '../ui/Screen.svelte'
  import ColumnDialog from './ColumnDialog.svelte'
  import { corpusReadingOf } from './corpus-reading.svelte'
  import { addDocuments } from './dropped-files'
  import { fileRows } from './file-rows'
  import FileTable from './FileTable.svelte'
  import ReadingSummary from './ReadingSummary.svelte'
  import SkippedRecords from './SkippedRecords.svelte'

  let { session }: { session: Session } = $props()

  const refusalsShown = 5
  const reading = $derived(corpusReadingOf(session))
  const corpus = $derived(session.project.corpus)
  const rows = $derived(fileRows(corpus.files, reading.outcomes))
  const report = $derived(reading.outcomes?.flatMap((outcome) => outcome.report ?? []))
  const withoutText = $derived(
    rows.filter(({ report }) => report && report.records > report.duplicates && !report.withText),
  )

  $effect(() => {
    void corpus
    if (untrack(() => !reading.outcomes)) void untrack(() => reading.refresh())
    return () => reading.run.cancel()
  })

  function choose(purpose: 'documents' | 'folder'): void {
    void attempt(async () => addDocuments(session, await window.espalier.chooseFiles(purpose)))
  }

  function readColumns(columns: ColumnChoice): void {
    const sources = reading.picking!.map((source) => ({ ...source, columns }))
    reading.picking = undefined
    void attempt(() => reading.add(sources))
  }

  function findTerms(): void {
    app.screen = 'terms'
    void attempt(() => termSourcesOf(session).find('text'))
  }
</script>

{#snippet addButtons(first: boolean)}
  <Button icon={FilePlus} variant={first ? 'primary' : 'plain'} onclick={() => choose('documents')}>
    Add files…
  </Button>
  <Button icon={FolderPlus} onclick={() => choose('folder')}>Add a folder…</Button>
{/snippet}

<Screen
  title="Documents"
  description="The texts that the draft learns from. They stay where they are, on this computer."
>
  {#snippet actions()}
    {#if rows.length > 0}
      {@render addButtons(false)}
      {#if session.hierarchy.concepts.size > 0}
        <Button variant="primary" onclick={() => draft(session)}>Redraft</Button>
      {:else if session.hierarchy.concepts.size + session.hierarchy.suggestions.size > 0}
        <Button variant="primary" onclick={() => (app.screen = 'terms')}>
          Terms <ArrowRight size={15} aria-hidden="true" />
        </Button>
      {:else}
        <Button variant="primary" onclick={findTerms}>
          Find terms <ArrowRight size={15} aria-hidden="true" />
        </Button>
      {/if}
    {/if}
  {/snippet}

  {#if reading.refused.length > 0}
    <Callout tone="danger">
      <div class="row refusal">
        <div class="grow">
          <strong>{counted(reading.refused.length, 'file was', 'files were')} not added.</strong>
          {#each reading.refused.slice(0, refusalsShown) as { source, message, remedy } (source.file.token)}
            <p>
              {#if remedy === 'choose columns'}
                The columns of {source.file.name} have no names that Espalier knows.
                <button class="link" onclick={() => (reading.picking = [source])}>Choose columns…</button>
              {:else}{message}{/if}
            </p>
          {/each}
          {#if reading.refused.length > refusalsShown}<p>
              And {reading.refused.length - refusalsShown} more.
            </p>{/if}
        </div>
        <Button variant="quiet" onclick={() => (reading.refused = [])}>Dismiss</Button>
      </div>
    </Callout>
  {/if}

  {#if rows.length > 0}
    <JobProgress run={reading.run} />
    {#if report}<ReadingSummary {report} />{/if}
    {#if withoutText.length > 0}
      <Callout tone="warning">
        {withoutText.length === 1 ? `${withoutText[0].name} has` : `${withoutText.length} files have`} no abstracts,
        so only titles and keywords are used. An export with abstracts gives a much better draft.
      </Callout>
    {/if}
    <FileTable {rows} {reading} />
    {#if report}<SkippedRecords {report} />{/if}
  {:else if corpus.sample}
    <EmptyState
      icon={BookOpen}
      title="The sample drafts from WordNet"
      text="Each dictionary entry for a made thing is one document. You can add documents of your own."
    >
      {@render addButtons(false)}
    </EmptyState>
  {:else}
    <EmptyState
      icon={Files}
      title="Drop your documents here"
      text="Exports from PubMed, Scopus, Web of Science, OpenAlex or a reference manager, any spreadsheet, or folders of PDF, Markdown and text. Mix them freely: duplicates count once."
    >
      {@render addButtons(true)}
    </EmptyState>
  {/if}
</Screen>

{#if reading.picking}
  <ColumnDialog
    source={reading.picking[0]}
    onchoose={readColumns}
    onclose={() => (reading.picking = undefined)}
  />
{/if}

<style>
  .refusal {
    align-items: start;
    overflow-wrap: anywhere;
  }
</style>
