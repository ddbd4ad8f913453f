<script lang="ts">
  import { untrack } from 'svelte'
  import type { ConceptId, Relation } from '@core/taxonomy/model'
  import { CycleRefusal } from '@core/taxonomy/refusal'
  import Callout from '../../ui/Callout.svelte'
  import Key from '../../ui/Key.svelte'
  import type { Workbench } from '../workbench.svelte'
  import ConceptPicker from './ConceptPicker.svelte'
  import { Submission } from './submission.svelte'

  interface Props {
    purpose: 'move' | 'addParent' | 'merge'
    bench: Workbench
    onclose: () => void
  }

  let { purpose, bench, onclose }: Props = $props()

  const { concept, link, rivals } = untrack(() => bench.subject!)
  const child = concept.id
  const from = $derived(purpose === 'move' ? link?.parent : undefined)
  const submission = new Submission(() => ({ bench, onclose }))
  const canOverrule = $derived(
    submission.refusal instanceof CycleRefusal && submission.refusal.restsOnGuess && purpose !== 'merge',
  )
  let lastPicked: ConceptId | undefined

  const titles = {
    move: `Move “${concept.label}” under…`,
    addParent: `Also place “${concept.label}” under…`,
    merge: `Merge “${concept.label}” into…`,
  }
  const relationOf = (withShift: boolean): Relation => (withShift ? 'part' : 'kind')

  function onpick(to: ConceptId, withShift: boolean): void {
    const overrule = canOverrule && to === lastPicked
    lastPicked = to
    void submission.submit(
      purpose === 'merge'
        ? { type: 'merge', concept: child, into: to }
        : { type: 'move', child, from, to, relation: relationOf(withShift), overrule },
    )
  }

  function oncreate(label: string, withShift: boolean): void {
    void submission.submit({ type: 'addAbove', label, child, from, relation: relationOf(withShift) })
  }
</script>

<ConceptPicker
  title={titles[purpose]}
  session={bench.session}
  suggestions={[...new Set([...rivals.map(({ parent }) => parent), ...bench.recentParents])].filter(
    (id) => id !== child,
  )}
  excluded={child}
  {onpick}
  oncreate={purpose === 'merge' ? undefined : oncreate}
  {onclose}
>
  {#if submission.message}
    <Callout tone="danger">
      {submission.message}
      {#if canOverrule}A link on it is only proposed: choose the same parent again to drop that link.{/if}
    </Callout>
  {:else if purpose === 'merge'}
    <p class="small muted">
      Its names become synonyms of the concept that you choose, which also takes its children.
    </p>
  {:else}
    <p class="row small muted"><Key name="Enter" /> as a kind <Key name="Shift+Enter" /> as a part</p>
  {/if}
</ConceptPicker>
