<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste'
  import FileInput from '@lucide/svelte/icons/file-input'
  import ListChecks from '@lucide/svelte/icons/list-checks'
  import Tags from '@lucide/svelte/icons/tags'
  import TextSearch from '@lucide/svelte/icons/text-search'
  import { onDestroy, untrack } from 'svelte'
  import { matchLanguageOf } from '@core/project/languages'
  import { counted, grouped } from '@core/wording'
  import { draft } from '../state/drafting'
  import { attempt } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import JobProgress from '../ui/JobProgress.svelte'
  import Screen from '../ui/Screen.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import AdvancedDialog from './AdvancedDialog.svelte'
  import ArrivalReport from './ArrivalReport.svelte'
  import { languageChoices } from './languages'
  import PasteDialog from './PasteDialog.svelte'
  import SelectionPane from './SelectionPane.svelte'
  import { termSourcesOf } from './term-sources.svelte'
  import { termUsesOf } from './term-uses.svelte'
  import { termViewOf, type TermFilter } from './term-view.svelte'
  import TermTable from './TermTable.svelte'

  let { session }: { session: Session } = $props()

  const sources = $derived(termSourcesOf(session))
  const uses = $derived(termUsesOf(session))
  const view = $derived(termViewOf(session))
  const isArranged = $derived(session.hierarchy.isArranged)
  const included = $derived(view.terms.filter((term) => view.isIncluded(term)).length)
  const action = $derived(isArranged ? 'Redraft' : 'Draft')
  const canDraft = $derived(included > 1)
  const language = $derived(matchLanguageOf(session.project))
  let dialog = $state<'paste' | 'advanced'>()

  const filters = $derived<{ value: TermFilter; label: string }[]>([
    { value: 'all', label: 'All' },
    ...(sources.arrival?.added.size && !sources.arrival.isFirst
      ? [{ value: 'new', label: 'New' } as const]
      : []),
    { value: 'included', label: 'Included' },
    { value: 'excluded', label: 'Excluded' },
    ...(uses.hasDocuments ? [{ value: 'absent', label: 'Not found' } as const] : []),
    ...(view.deleted.length > 0 ? [{ value: 'deleted', label: 'Deleted' } as const] : []),
  ])

  $effect(() => {
    if (!filters.some(({ value }) => value === view.filter)) view.filter = 'all'
  })

  $effect(() => {
    void [session.revision, session.project]
    void untrack(() => uses.count())
  })
  onDestroy(() => uses.run.cancel())

  const find = (from: 'text' | 'tags'): Promise<void> => attempt(() => sources.find(from))

  function openList(): void {
    void attempt(async () => {
      for (const file of await window.espalier.chooseFiles('terms')) await sources.addFile(file)
    })
  }

  /** Before the first draft, it also says what language the terms are in. After that, it changes no text. */
  function setLanguage(tag: string): void {
    const { metadata, source } = session.project
    const isFresh = !isArranged && !source && !view.terms.some(({ published }) => published)
    void attempt(() =>
      session.update(
        isFresh
          ? { metadata: { ...metadata, language: tag }, matchLanguage: undefined }
          : { matchLanguage: tag },
      ),
    )
  }
</script>

{#snippet sourceButtons(first: boolean)}
  <Button
    icon={TextSearch}
    variant={first && uses.hasDocuments ? 'primary' : 'plain'}
    disabled={!uses.hasDocuments}
    onclick={() => find('text')}
  >
    Find in the text
  </Button>
  <Button icon={Tags} disabled={!uses.hasDocuments} onclick={() => find('tags')}>Take keywords</Button>
  <Button
    icon={ClipboardPaste}
    variant={first && !uses.hasDocuments ? 'primary' : 'plain'}
    onclick={() => (dialog = 'paste')}
  >
    Paste…
  </Button>
  <Button icon={FileInput} onclick={openList}>Open a file…</Button>
{/snippet}

<Screen
  title="Terms"
  description={view.terms.length > 0
    ? `${grouped(included)} of ${counted(view.terms.length, 'term')} included. ${isArranged ? 'A change here is a change of the taxonomy. Redraft to place new terms; every decision stays.' : 'The draft arranges these.'}`
    : 'The things to arrange.'}
>
  {#snippet actions()}
    <select
      aria-label="Language"
      title={isArranged
        ? 'The language in which terms are looked for'
        : 'The language of the documents and terms'}
      value={language}
      onchange={(event) => setLanguage(event.currentTarget.value)}
    >
      {#each languageChoices(language) as { tag, name } (tag)}<option value={tag}>
          {name}
        </option>{/each}
    </select>
    <Button disabled={!canDraft} onclick={() => (dialog = 'advanced')}>Advanced…</Button>
    <Button variant="primary" disabled={!canDraft} onclick={() => draft(session)}>{action}</Button>
  {/snippet}

  {#if sources.arrival}<ArrivalReport {session} arrival={sources.arrival} />{/if}

  {#if view.terms.length + view.deleted.length === 0}
    <EmptyState
      icon={ListChecks}
      title="Choose the terms to arrange"
      text="Let Espalier find them in your documents, or bring a list, a spreadsheet, a VOSviewer thesaurus or an existing taxonomy. A list needs no documents."
    >
      {@render sourceButtons(true)}
    </EmptyState>
  {:else}
    <div class="row">
      <input type="search" aria-label="Filter the terms" placeholder="Filter" bind:value={view.search} />
      <Segmented label="Show" options={filters} bind:value={view.filter} />
      <span class="grow"></span>
      {@render sourceButtons(false)}
    </div>
    <div class="panes">
      <div class="card grow list">
        <TermTable {session} />
        {#if uses.run.running || uses.run.error}<div class="counting">
            <JobProgress run={uses.run} />
          </div>{/if}
      </div>
      <SelectionPane {session} />
    </div>
  {/if}
</Screen>

{#if dialog === 'paste'}
  <PasteDialog {session} onclose={() => (dialog = undefined)} />
{:else if dialog === 'advanced'}
  <AdvancedDialog {session} {action} onclose={() => (dialog = undefined)} />
{:else if sources.offered}
  <Dialog
    title="{sources.offered.file.name} is a taxonomy"
    onclose={() => (sources.offered = undefined)}
    onsubmit={() => attempt(() => sources.takeOffered(true))}
  >
    <p>
      Start from it as it stands, with its links, or take only its {counted(
        sources.offered.read.terms.length,
        'term',
      )} and arrange them afresh?
    </p>
    {#snippet footer()}
      <Button onclick={() => attempt(() => sources.takeOffered(false))}>Only its terms</Button>
      <Button type="submit" variant="primary">Keep its links</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  input {
    width: 200px;
  }

  .panes {
    display: flex;
    flex: 1;
    gap: 12px;
    min-height: 0;
    margin-top: -4px;
  }

  .list {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }

  /* As its head does, so that their columns line up whether or not it scrolls. */
  .list :global([role='listbox']) {
    scrollbar-gutter: stable;
  }

  .counting {
    padding: 8px 12px;
    border-top: 1px solid var(--border);
  }
</style>
