<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { newestFirst, periodName } from '@core/tagging/by-year'
  import { counted } from '@core/wording'
  import { runJob } from '../state/jobs'
  import { Latest } from '../state/latest.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import { documentIndexOf } from './document-index.svelte'
  import DocumentList from './DocumentList.svelte'
  import DocumentReader from './DocumentReader.svelte'
  import IndexStatus from './IndexStatus.svelte'
  import { documentsIn, titleOf, type Scope } from './scope'

  /** A searchable list of documents, beside the one that is selected. */
  let { session, scope = $bindable() }: { session: Session; scope: Scope } = $props()

  const index = $derived(documentIndexOf(session))
  const { rollUp, catalogue } = $derived(index)
  let query = $state('')
  let picked = $state<number>()
  const search = new Latest<Set<number> | undefined>()

  $effect(() => {
    const [store, words] = [catalogue?.store, query.trim()]
    void search.request(async () =>
      store && words ? new Set(await runJob('searchDocuments', { store, query: words })) : undefined,
    )
  })

  const documents = $derived.by(() => {
    if (!rollUp || !catalogue) return []
    const found = search.value
    const inScope = documentsIn(scope, rollUp, catalogue)
    return newestFirst(found ? inScope.filter((document) => found.has(document)) : inScope, catalogue.years)
  })
  const selected = $derived(picked !== undefined && documents.includes(picked) ? picked : documents[0])
  const title = $derived(titleOf(scope, (id) => session.hierarchy.label(id)))
  const emphasised = $derived(
    scope.kind === 'concept'
      ? session.hierarchy.subtree(scope.concept)
      : new Set(scope.kind === 'pair' ? scope.concepts : []),
  )
  const whyEmpty = $derived(
    search.error ??
      (search.value
        ? 'No document here holds all these words.'
        : scope.kind === 'quoted'
          ? `${scope.source} is not among the project’s documents.`
          : 'There are none.'),
  )
</script>

{#if rollUp && catalogue}
  <section class="list" aria-label="List of documents">
    <header>
      <div class="row">
        <h2 class="grow truncate" {title}>{title}</h2>
        <span class="muted number" role="status">
          {search.busy && query ? 'Searching…' : counted(documents.length, 'document')}
        </span>
      </div>
      <input
        type="search"
        aria-label="Search the documents"
        placeholder="Search words, authors or a “phrase”"
        bind:value={query}
      />
      {#if scope.kind === 'concept' && session.hierarchy.hasChildren(scope.concept)}
        {const { concept, only, period } = $derived(scope)}
        <label class="row small">
          <input
            type="checkbox"
            checked={!only}
            onchange={() => (scope = { kind: 'concept', concept, only: !only, period })}
          />
          Include narrower concepts
        </label>
      {/if}
      {#if scope.period}
        <p>
          <Button icon={X} title="Show all years" onclick={() => (scope = { ...scope, period: undefined })}>
            {periodName(scope.period)}
          </Button>
        </p>
      {/if}
    </header>
    {#if documents.length > 0}
      {#key catalogue}<DocumentList
          store={catalogue.store}
          {documents}
          {selected}
          onselect={(document) => (picked = document)}
        />{/key}
    {:else}<p class="muted empty">{whyEmpty}</p>{/if}
  </section>
  {#if selected !== undefined}
    <DocumentReader
      {session}
      number={selected}
      {emphasised}
      onpick={(concept) => ([picked, scope] = [selected, { kind: 'concept', concept }])}
    />
  {/if}
{:else}<IndexStatus {index} />{/if}

<style>
  .list {
    display: flex;
    flex: 0 0 clamp(300px, 30vw, 460px);
    flex-direction: column;
    min-width: 0;
    border-right: 1px solid var(--border);
  }

  header {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 12px 14px 10px;
    border-bottom: 1px solid var(--border);
  }

  label input {
    margin: 0;
  }

  .empty {
    padding: 24px 14px;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
