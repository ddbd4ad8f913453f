<script lang="ts">
  import { app } from '../../state/app.svelte'
  import type { Session } from '../../state/session.svelte'
  import EditConceptDialog from '../editor/EditConceptDialog.svelte'
  import { workbenchOf } from '../workbench.svelte'
  import AcceptAboveDialog from './AcceptAboveDialog.svelte'
  import AddConceptDialog from './AddConceptDialog.svelte'
  import ConceptPicker from './ConceptPicker.svelte'
  import ConfirmDialog from './ConfirmDialog.svelte'
  import FlattenDialog from './FlattenDialog.svelte'
  import GroupDialog from './GroupDialog.svelte'
  import NameRootDialog from './NameRootDialog.svelte'
  import OutlineDialog from './OutlineDialog.svelte'
  import PlacementDialog from './PlacementDialog.svelte'
  import SplitDialog from './SplitDialog.svelte'
  import SynonymsDialog from './SynonymsDialog.svelte'

  let { session, onclose }: { session: Session; onclose: () => void } = $props()
  const bench = $derived(workbenchOf(session))
  const subjectId = $derived(bench.subject?.concept.id)
</script>

{#if app.dialog === 'search'}
  <ConceptPicker
    title="Find a concept"
    {session}
    {onclose}
    onpick={(id) => {
      app.jumpTo(id)
      onclose()
    }}
  />
{:else if app.dialog === 'addConcept'}
  <AddConceptDialog {bench} {onclose} />
{:else if app.dialog === 'acceptAbove'}
  <AcceptAboveDialog {bench} {onclose} />
{:else if app.dialog === 'headings' || app.dialog === 'outline'}
  <OutlineDialog asHeadings={app.dialog === 'headings'} {bench} {onclose} />
{:else if app.dialog === 'nameRoot'}
  <NameRootDialog {bench} {onclose} />
{:else if app.dialog === 'flatten'}
  <FlattenDialog {bench} {onclose} />
{:else if app.dialog === 'likelySynonyms'}
  <SynonymsDialog {bench} {onclose} />
{:else if app.dialog && subjectId !== undefined}
  <!-- A verdict that is still being stored may change the selection just after the dialog opens. -->
  {#key subjectId}
    {#if app.dialog === 'editConcept'}
      <EditConceptDialog {bench} {onclose} />
    {:else if app.dialog === 'group'}
      <GroupDialog {bench} {onclose} />
    {:else if app.dialog === 'split'}
      <SplitDialog {bench} {onclose} />
    {:else if app.dialog === 'delete' || app.dialog === 'swap'}
      <ConfirmDialog purpose={app.dialog} {bench} {onclose} />
    {:else if app.dialog === 'move' || app.dialog === 'addParent' || app.dialog === 'merge'}
      <PlacementDialog purpose={app.dialog} {bench} {onclose} />
    {/if}
  {/key}
{/if}
