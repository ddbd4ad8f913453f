<script lang="ts">
  import { untrack } from 'svelte'
  import { hasDocuments } from '@core/corpus/has-documents'
  import { askedIn, sheetOf, type Scope } from '@core/review/questions'
  import type { ConceptId } from '@core/taxonomy/model'
  import { lineage, orderedChildren } from '@core/taxonomy/tree-order'
  import { counted, grouped } from '@core/wording'
  import { explanationsOf } from '../curate/explanations.svelte'
  import { app } from '../state/app.svelte'
  import { fileStem } from '../state/files'
  import { JobRun } from '../state/job-run.svelte'
  import { attempt, notify } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'

  const props: { session: Session; onclose: () => void } = $props()
  const { session, onclose } = untrack(() => props)
  const { hierarchy } = session
  const explanations = explanationsOf(session)

  const branchesBelow = (id?: ConceptId): ConceptId[] =>
    orderedChildren(hierarchy, id).filter((each) => hierarchy.hasChildren(each))
  const selected = app.selection?.concept
  const onScreen =
    selected && hierarchy.concepts.has(selected)
      ? lineage(hierarchy, selected).findLast((id) => hierarchy.hasChildren(id))
      : undefined
  // The top two levels, and the branch that is selected in Curate, however deep.
  const branches = [
    ...new Set([
      ...branchesBelow().flatMap((id) => [id, ...branchesBelow(id)]),
      ...(onScreen ? [onScreen] : []),
    ]),
  ]

  const flagged = askedIn(hierarchy, { kind: 'flagged', threshold: session.project.entropyThreshold })
  const unreviewed = askedIn(hierarchy, { kind: 'unreviewed' })
  const isDraft = unreviewed.some(({ link }) => link?.status === 'proposed')

  const run = new JobRun()
  let kind = $state<Scope['kind']>(
    flagged.length > 0 ? 'flagged' : branches.length > 0 ? 'branch' : 'unreviewed',
  )
  let branch = $state(onScreen ?? branches[0])
  let reviewer = $state('')
  let quotes = $state(false)
  const inBranch = $derived(branch ? askedIn(hierarchy, { kind: 'branch', concept: branch }) : [])
  const asked = $derived({ flagged, unreviewed, branch: inBranch }[kind])

  async function write(): Promise<void> {
    const name = reviewer.trim() || undefined
    const suffix = name ? `-${name.replace(/[^\p{L}\p{N}]+/gu, '-')}` : ''
    const target = await window.espalier.chooseSaveTarget(`${fileStem(session)}-review${suffix}.xlsx`)
    if (!target) return
    const sheet = sheetOf(hierarchy, asked, (child, parent) => explanations.explain(child, parent), quotes)
    if (!(await run.run('writeReviewSheet', { ...sheet, target, reviewer: name }))) return
    onclose()
    notify(`Saved ${target.name}, with ${counted(asked.length, 'question')}.`)
  }
</script>

<Dialog title="Write a review sheet" width={500} {onclose} onsubmit={() => attempt(write)}>
  <p class="muted">
    A workbook with a question on each row, which a colleague answers in any spreadsheet program.
  </p>
  <div class="scopes" role="radiogroup" aria-label="Ask about">
    <label class="row">
      <input type="radio" bind:group={kind} value="flagged" disabled={flagged.length === 0} />
      <span class="grow">The flagged links</span>
      <span class="muted number">{grouped(flagged.length)}</span>
    </label>
    <label class="row">
      <input type="radio" bind:group={kind} value="unreviewed" />
      <span class="grow">{isDraft ? 'All that is unreviewed' : 'The whole taxonomy'}</span>
      <span class="muted number">{grouped(unreviewed.length)}</span>
    </label>
    <div class="row">
      <label class="row">
        <input type="radio" bind:group={kind} value="branch" disabled={branches.length === 0} /> The branch
      </label>
      <select class="grow" aria-label="Branch" bind:value={branch} onchange={() => (kind = 'branch')}>
        {#each branches as id (id)}
          <option value={id}>
            {hierarchy.parentLinks(id).length > 0 ? '\u2003' : ''}{hierarchy.label(id)}
          </option>
        {/each}
      </select>
      <span class="muted number">{grouped(inBranch.length)}</span>
    </div>
  </div>
  <Field label="Reviewer’s name" hint="If you leave it empty, the sheet asks for it." error={run.error}>
    <input bind:value={reviewer} />
  </Field>
  {#if hasDocuments(session.project.corpus)}
    <label class="row">
      <input type="checkbox" bind:checked={quotes} /> Quote a sentence of my documents beside each link
    </label>
  {/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={asked.length === 0 || run.running}>
      Save {counted(asked.length, 'question')}…
    </Button>
  {/snippet}
</Dialog>

<style>
  .scopes > * {
    min-height: var(--control-height);
  }

  .number {
    min-width: 44px;
  }
</style>
