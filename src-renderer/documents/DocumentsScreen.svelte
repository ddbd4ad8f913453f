<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right'
  import BookOpen from '@lucide/svelte/icons/book-open'
  import Download from '@lucide/svelte/icons/download'
  import FilePlus from '@lucide/svelte/icons/file-plus'
  import Files from '@lucide/svelte/icons/files'
  import FolderPlus from '@lucide/svelte/icons/folder-plus'
  import Tags from '@lucide/svelte/icons/tags'
  import { untrack } from 'svelte'
  import type { CorpusFile } from '@core/corpus/document'
  import { hasDocuments } from '@core/corpus/has-documents'
  import { app } from '../state/app.svelte'
  import { draft } from '../state/drafting'
  import { attempt } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import { termSourcesOf } from '../terms/term-sources.svelte'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Screen from '../ui/Screen.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import { corpusReadingOf } from './corpus-reading.svelte'
  import { documentsViewOf, type DocumentsTab } from './documents-view.svelte'
  import { addDocuments } from './dropped-files'
  import { exportTags } from './export-tags'
  import FilesView from './FilesView.svelte'
  import IndexedView from './IndexedView.svelte'
  import ReadAsDialog from './ReadAsDialog.svelte'
  import RefusedFiles from './RefusedFiles.svelte'

  let { session }: { session: Session } = $props()

  const reading = $derived(corpusReadingOf(session))
  const corpus = $derived(session.project.corpus)
  const view = $derived(documentsViewOf(session))
  const hasConcepts = $derived(session.hierarchy.concepts.size > 0)
  const tabs = $derived(
    (
      [
        { value: 'files', label: 'Files' },
        { value: 'browse', label: 'Browse' },
        { value: 'coverage', label: 'Coverage' },
      ] as const
    ).filter(({ value }) => hasConcepts || value !== 'coverage'),
  )
  const troubled = $derived(reading.rows.filter(({ failure, hasChanged }) => failure || hasChanged).length)
  const hasKeywords = $derived(reading.rows.some(({ report }) => report?.withTags))
  const usualTab = $derived(session.hierarchy.isArranged && troubled === 0 ? 'browse' : 'files')
  const tab: DocumentsTab = $derived(tabs.find(({ value }) => value === view.tab)?.value ?? usualTab)

  // Also on each visit, since files may have moved or grown meanwhile.
  $effect(() => {
    void corpus
    void untrack(() => reading.refresh())
    return () => reading.run.cancel()
  })

  function choose(purpose: 'documents' | 'folder'): void {
    void attempt(async () => addDocuments(session, await window.espalier.chooseFiles(purpose)))
  }

  function readAs(sources: CorpusFile[]): void {
    reading.picking = undefined
    void attempt(() => reading.add(sources))
  }

  function findTerms(from: 'text' | 'tags'): void {
    app.screen = 'terms'
    void attempt(() => termSourcesOf(session).find(from))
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
  description="The texts that the draft learns from, and that the taxonomy sorts. They stay on this computer."
>
  {#snippet actions()}
    {#if corpus.files.length > 0}
      {@render addButtons(false)}
      {#if session.hierarchy.isArranged}
        <Button variant="primary" onclick={() => draft(session)}>Redraft</Button>
      {:else if session.hierarchy.concepts.size + session.hierarchy.suggestions.size > 0}
        <Button variant="primary" onclick={() => (app.screen = 'terms')}>
          Terms <ArrowRight size={15} aria-hidden="true" />
        </Button>
      {:else}
        {#if hasKeywords}<Button icon={Tags} onclick={() => findTerms('tags')}>
            Take only the keywords
          </Button>{/if}
        <Button variant="primary" onclick={() => findTerms('text')}>
          Find terms <ArrowRight size={15} aria-hidden="true" />
        </Button>
      {/if}
    {/if}
  {/snippet}

  {#if reading.refused.length > 0}<RefusedFiles {reading} />{/if}

  {#if hasDocuments(corpus)}
    <div class="row tabs">
      <Segmented label="View" options={tabs} bind:value={() => tab, (chosen) => (view.tab = chosen)} />
      <span class="grow"></span>
      {#if hasConcepts}
        <span class="muted">Documents by concept:</span>
        <Button icon={Download} onclick={() => attempt(() => exportTags(session, 'xlsx'))}>Excel…</Button>
        <Button icon={Download} onclick={() => attempt(() => exportTags(session, 'csv'))}>CSV…</Button>
      {/if}
    </div>
  {/if}

  {#if tab !== 'files' && hasDocuments(corpus)}
    <IndexedView {session} {tab} {troubled} />
  {:else if corpus.files.length > 0}
    <FilesView {reading} />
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
  <ReadAsDialog sources={reading.picking} onchoose={readAs} onclose={() => (reading.picking = undefined)} />
{/if}

<style>
  .tabs {
    margin-bottom: -4px;
  }
</style>
