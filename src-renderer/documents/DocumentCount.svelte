<script lang="ts">
  import type { ConceptId } from '@core/taxonomy/model'
  import { counted, grouped } from '@core/wording'
  import type { Session } from '../state/session.svelte'
  import { documentIndexOf } from './document-index.svelte'
  import { openDocuments } from './open-documents'

  interface Props {
    session: Session
    concept: ConceptId
    /** Leaves out the documents of narrower concepts. */
    only?: boolean
    /** The figure alone, for a row of a list. It then takes no focus. */
    bare?: boolean
  }

  /** A concept's count of documents, which opens them. It shows nothing until the count is known. */
  let { session, concept, only, bare }: Props = $props()

  const index = $derived(documentIndexOf(session))
  const total = $derived(index.count(concept))
  const count = $derived(only && total ? index.rollUp!.own(concept).length : total)
  const words = $derived(counted(count ?? 0, 'document'))

  function onclick(event: MouseEvent): void {
    event.stopPropagation()
    openDocuments(session, { kind: 'concept', concept, only })
  }
</script>

{#if count}
  <button type="button" class="link number" tabindex={bare ? -1 : 0} title="Open the {words}" {onclick}>
    {bare ? grouped(count) : words}
  </button>
{:else if count === 0}
  <span class="muted number">{bare ? '0' : 'No documents'}</span>
{/if}
