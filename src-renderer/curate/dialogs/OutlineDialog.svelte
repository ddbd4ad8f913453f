<script lang="ts">
  import { tick, untrack } from 'svelte'
  import { readHeadings } from '@core/drafting/groups/given-headings'
  import { typicalMembers } from '@core/drafting/groups/typical-members'
  import { messageOf } from '@core/input-error'
  import type { Edit } from '@core/taxonomy/edit'
  import { Gate } from '@core/taxonomy/gate'
  import { outlineLines, parseOutline } from '@core/taxonomy/outline-text'
  import { counted, grouped } from '@core/wording'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import { mostOnBoard } from '../modes'
  import type { Workbench } from '../workbench.svelte'
  import { pasted } from './pasted-outline'
  import { Submission } from './submission.svelte'

  interface Props {
    /** The outline is the curator's top level, into which the drafter sorts the rest. */
    asHeadings: boolean
    bench: Workbench
    onclose: () => void
  }

  let { asHeadings, bench, onclose }: Props = $props()

  const mostPreviewed = 200
  const { session, cursor, top } = untrack(() => bench)
  const gate = new Gate(session.hierarchy)
  const submission = new Submission(() => ({ bench, onclose: done }))
  const proposedGroups = top.groups.filter((id) => session.hierarchy.concepts.get(id)!.status === 'proposed')
  const places = [...new Set([cursor?.concept, cursor?.parent])].filter((id) => id !== undefined)

  const startsFromGroups = untrack(() => asHeadings) && !pasted.text && proposedGroups.length > 0
  let text = $state(
    startsFromGroups ? proposedGroups.map((id) => session.hierarchy.ownLabel(id)).join('\n') : pasted.text,
  )
  let parent = $state(untrack(() => asHeadings) ? top.parent : cursor?.concept)
  let chosen = $state<boolean>()
  const { outline, fault } = $derived.by(() => {
    try {
      return { outline: asHeadings && text.trim() ? readHeadings(text) : parseOutline(text) }
    } catch (error) {
      return { outline: [], fault: messageOf(error) }
    }
  })
  const lines = $derived(
    outlineLines(outline).map(({ node: { label }, depth }) => {
      const admission = gate.admit(label)
      return { label, depth, id: admission.status === 'present' ? admission.id : undefined }
    }),
  )
  /** A few headings are probably meant as additions, and as many as there are groups as a top level of their own. */
  const replaces = $derived(chosen ?? 2 * outline.length > proposedGroups.length)
  const known = $derived(lines.filter(({ id }) => id !== undefined).length)

  /** The board shows the headings fill. */
  function done(): void {
    if (
      asHeadings &&
      bench.mode === 'top' &&
      session.project.evidenceId &&
      replaces &&
      session.hierarchy.concepts.size <= mostOnBoard
    )
      bench.show('board')
    onclose()
  }

  function onsubmit(): void {
    if (lines.length === 0) return
    const add: Edit = { type: 'addOutline', outline, parent, headings: asHeadings }
    const named = new Set(lines.map(({ id }) => id))
    const others = asHeadings ? proposedGroups.filter((id) => !named.has(id)) : []
    const edits = replaces
      ? others.map((concept): Edit => ({ type: 'dissolve', concept }))
      : [{ type: 'acceptAll', concepts: others } as const]
    const summary = `Put ${counted(outline.length, 'heading')} ${replaces ? 'in place of' : 'beside'} ${counted(others.length, 'proposed group')}`
    void submission.submit(others.length > 0 ? { type: 'batch', summary, edits: [...edits, add] } : add)
  }
</script>

<Dialog title={asHeadings ? 'Your headings' : 'Type or paste an outline'} width={780} {onclose} {onsubmit}>
  <div class="sides">
    <Field
      label={asHeadings ? 'Headings, one a line' : 'Concepts, one a line'}
      hint={asHeadings
        ? `${startsFromGroups ? 'Reword, add and remove lines, or paste your own. ' : ''}Examples help: list some after a colon, or indent them.`
        : 'Indent a line, or number it like 1.2, to put it below another.'}
      error={fault ?? submission.message}
    >
      <textarea
        rows="13"
        wrap="off"
        placeholder={asHeadings
          ? 'For example:\n\nFruit: apple, pear\nVegetables\nDairy'
          : 'For example:\n\nFruit\n  Citrus\n    Lemon\n  Berries'}
        bind:value={text}
        {@attach (area) => void (startsFromGroups && tick().then(() => area.select()))}></textarea>
    </Field>
    <div class="preview">
      <p class="small" role="status">
        {#if asHeadings && lines.length > 0}
          {counted(outline.length, 'heading')}{#if lines.length > outline.length}, with {grouped(
              lines.length - outline.length,
            )} below them{/if}
        {:else if lines.length > 0}
          {grouped(lines.length - known)} new{#if known > 0}, and {grouped(known)} that you have already, which
            move here{/if}
        {:else}Preview{/if}
      </p>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="lines" tabindex="0" role="group" aria-label="Preview">
        {#each lines.slice(0, mostPreviewed) as { label, depth, id }, index (index)}
          <p class="truncate" style:padding-left="min({16 * depth}px, 60%)">
            {label}
            {#if id === undefined}<span class="small new">new</span>
            {:else if asHeadings && depth === 0}<span class="small muted">
                {typicalMembers(session.hierarchy, id)
                  .map((member) => session.hierarchy.label(member))
                  .join(' · ')}
              </span>{/if}
          </p>
        {/each}
        {#if lines.length > mostPreviewed}<p class="muted">
            and {grouped(lines.length - mostPreviewed)} more
          </p>{/if}
      </div>
    </div>
  </div>
  {#if !asHeadings && places.length > 0}
    <Field label="Place">
      <select bind:value={parent}>
        {#each places as id (id)}<option value={id}>Under {session.hierarchy.label(id)}</option>{/each}
        <option value={undefined}>At the top</option>
      </select>
    </Field>
  {:else if asHeadings && proposedGroups.length > 0}
    <div class="row choice" role="radiogroup" aria-label="The proposed groups">
      <label class="row">
        <input type="radio" name="groups" checked={!replaces} onchange={() => (chosen = false)} />
        Accept the {counted(proposedGroups.length, 'proposed group')}, and add mine
      </label>
      <label class="row">
        <input type="radio" name="groups" checked={replaces} onchange={() => (chosen = true)} />
        Use mine, and propose groups only for what they leave out
      </label>
    </div>
  {:else if asHeadings && top.groups.length > 0}
    <p class="muted">
      These join your headings, and only undecided terms move. To divide a group, select it and choose Split.
    </p>
  {/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={lines.length === 0}>
      {asHeadings ? 'Sort into these' : 'Add the outline'}
    </Button>
  {/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 14px;
  }

  textarea {
    height: 270px;
    resize: none;
    tab-size: 3;
  }

  .lines {
    height: 270px;
    margin-top: 4px;
    padding: 5px 10px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--canvas);
  }

  .choice {
    gap: 20px;
  }

  .choice input {
    margin: 0;
  }

  .new {
    color: var(--info);
  }
</style>
