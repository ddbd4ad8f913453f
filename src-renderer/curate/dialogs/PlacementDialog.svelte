<script lang="ts">
  import { untrack } from 'svelte'
  import type { Edit } from '@core/taxonomy/edit'
  import type { ConceptId } from '@core/taxonomy/model'
  import { CycleRefusal } from '@core/taxonomy/refusal'
  import { counted } from '@core/wording'
  import Callout from '../../ui/Callout.svelte'
  import Key from '../../ui/Key.svelte'
  import { mergeEdit, moveEdit, nameOfAll } from '../edits'
  import type { Workbench } from '../workbench.svelte'
  import ConceptPicker from './ConceptPicker.svelte'
  import { consequencesOf } from './consequences'
  import { likelyParents, likelySurvivors } from '../likely-targets'
  import { Submission } from './submission.svelte'

  interface Props {
    purpose: 'move' | 'addParent' | 'merge'
    bench: Workbench
    onclose: () => void
  }

  let { purpose, bench, onclose }: Props = $props()

  const { hierarchy, selected, suggestions } = untrack(() => ({
    hierarchy: bench.session.hierarchy,
    selected: purpose === 'addParent' ? [{ concept: bench.places[0].concept }] : bench.places,
    suggestions: purpose === 'merge' ? likelySurvivors(bench) : likelyParents(bench),
  }))
  /** Of several parents, a move replaces the one that is chosen. */
  const parents = untrack(() =>
    purpose === 'move' && selected.length === 1 ? hierarchy.parentLinks(selected[0].concept) : [],
  )
  let leaves = $state(untrack(() => bench.cursor?.parent))
  const places = $derived(parents.length > 1 ? [{ concept: selected[0].concept, parent: leaves }] : selected)
  const submission = new Submission(() => ({ bench, onclose }))
  const canOverrule = $derived(
    submission.refusal instanceof CycleRefusal && submission.refusal.restsOnGuess && purpose !== 'merge',
  )
  let lastPicked: ConceptId | undefined

  const name = nameOfAll(hierarchy, selected)
  const titles = {
    move: `Move ${name} under…`,
    addParent: `Also place ${name} under…`,
    merge: `Merge ${name} into…`,
  }
  const chosen = new Set(selected.map(({ concept }) => concept))
  const below = new Set([...chosen].flatMap((id) => [...hierarchy.subtree(id)])).size - chosen.size

  function editOf(to: ConceptId, asPart = false, overrule = true): Edit {
    if (purpose === 'merge') return mergeEdit(places, to)
    return moveEdit(hierarchy, places, to, { relation: asPart ? 'part' : undefined, overrule })
  }

  function onpick(to: ConceptId, asPart: boolean): void {
    const overrule = canOverrule && to === lastPicked
    lastPicked = to
    void submission.submit(editOf(to, asPart, overrule))
  }

  function oncreate(label: string, asPart: boolean): void {
    const [{ concept: child, parent }] = places
    const isShared = places.every((place) => place.parent === parent)
    void submission.submit(
      places.length > 1
        ? { type: 'group', label, placements: places, parent: isShared ? parent : undefined }
        : { type: 'addAbove', label, child, from: parent, relation: asPart ? 'part' : undefined },
    )
  }
</script>

<ConceptPicker
  title={titles[purpose]}
  session={bench.session}
  {suggestions}
  excluded={places.length === 1 ? places[0].concept : undefined}
  headingsFirst={places.every(({ concept }) => bench.session.hierarchy.concepts.get(concept)?.heading)}
  {onpick}
  oncreate={purpose === 'merge' ? undefined : oncreate}
  {onclose}
>
  {#snippet children(active)}
    {#if parents.length > 1}
      <label class="row">
        It leaves
        <select class="grow" bind:value={leaves}>
          {#each parents as { parent } (parent)}<option value={parent}>
              {hierarchy.label(parent)}
            </option>{/each}
        </select>
        and keeps {parents.length > 2 ? 'its other parents' : 'its other parent'}.
      </label>
    {/if}
    {#if submission.message}
      <Callout tone="danger">
        {submission.message}
        {#if canOverrule}A link on it is only proposed: choose the same parent again to drop that link.{/if}
      </Callout>
    {:else}
      <p class="small carried">
        {#if purpose === 'merge'}
          {active === undefined ? 'The concept that you choose' : `“${hierarchy.label(active)}”`} stays where it
          is, and takes the other names as synonyms.
        {:else if below > 0}
          The {counted(below, 'concept')} below {below === 1 ? 'comes' : 'come'} along, linked as before.
        {/if}
        {active === undefined ? '' : consequencesOf(hierarchy, editOf(active)).join(' ')}
      </p>
      {#if purpose !== 'merge'}
        <p class="row small muted"><Key name="Enter" /> place it <Key name="Shift+Enter" /> as a part</p>
      {/if}
    {/if}
  {/snippet}
</ConceptPicker>

<style>
  .carried {
    min-height: 18px;
  }
</style>
