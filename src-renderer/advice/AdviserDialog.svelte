<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Copy from '@lucide/svelte/icons/copy'
  import { onDestroy, untrack } from 'svelte'
  import type { Scope } from '@core/drafting/advice/scope'
  import type { Edit } from '@core/taxonomy/edit'
  import type { Step } from '@core/taxonomy/plan-edit'
  import { counted } from '@core/wording'
  import { app } from '../state/app.svelte'
  import { applyEdit, travel } from '../state/editing'
  import { attempt } from '../state/notices.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Callout from '../ui/Callout.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import { Asking } from './asking.svelte'
  import { choicesOf } from './choices.svelte'
  import { ServerForm } from './server.svelte'
  import ServerFields from './ServerFields.svelte'
  import TermProposals from './TermProposals.svelte'

  const props: { session: Session; onclose: () => void } = $props()
  const { session, onclose } = untrack(() => props)

  const choices = choicesOf(session)
  const selected = app.selection?.concept
  // An answer may replace the group that was selected.
  const branch = $derived(selected && session.hierarchy.hasChildren(selected) ? selected : undefined)
  const server = new ServerForm()
  void attempt(() => server.load())

  let asking = $state.raw(start())
  const { answer } = $derived(choices)
  /** What the curator last did here, until an answer comes after it. */
  let lastStep = $state.raw<Step>()
  let copied = $state<string>()
  let questionBox = $state<HTMLTextAreaElement>()
  let answerBox = $state<HTMLTextAreaElement>()
  const isSending = $derived(asking.status !== undefined)
  const byHand = $derived(choices.route === 'hand')
  const isFollowUp = $derived(asking.termsLeft < asking.size)
  /** The few terms that an answer dropped are drafted as usual, and hardly worth another question. */
  const isNearlyDone = $derived(byHand && asking.questionsLeft === 1 && asking.termsLeft < asking.size / 10)
  const kept = $derived([...session.hierarchy.advice.keys()])

  $effect(() => {
    const wording = { purpose: choices.purpose, found: choices.found }
    untrack(() => asking.reword(wording))
  })
  $effect(() => {
    if (!branch && choices.scope === 'branch' && !isSending) {
      choices.scope = 'all'
      untrack(restart)
    }
  })
  onDestroy(() => asking.cancel())

  function start(): Asking {
    const type = choices.scope
    const scope: Scope = type !== 'branch' ? { type } : branch ? { type, concept: branch } : { type: 'all' }
    return new Asking(session, { scope, purpose: choices.purpose, found: choices.found })
  }

  function restart(): void {
    asking = start()
  }

  /** The page has no permission for the clipboard's own API, and needs none to copy a selection. */
  function copy(): void {
    questionBox!.select()
    document.execCommand('copy')
    questionBox!.setSelectionRange(0, 0)
    copied = asking.question!.text
    answerBox?.focus()
  }

  async function useAnswer(): Promise<void> {
    lastStep = undefined
    if (await asking.paste(answer)) choices.answer = ''
  }

  async function send(): Promise<void> {
    lastStep = undefined
    if (await server.save()) await asking.send(server.model)
  }

  async function withdraw(): Promise<void> {
    if (await change({ type: 'withdrawAdvice', ids: kept })) restart()
  }

  /** A notice would lie out of reach behind the dialog, so the footer says what was done. */
  const change = (edit: Edit): Promise<boolean> =>
    asking.guarded(async () => {
      await applyEdit(session, edit, (step) => (lastStep = step))
      return true
    })

  async function undo(): Promise<void> {
    const hadAnswers = kept.length > 0
    if (session.history.next('undo') === lastStep) await attempt(() => travel(session, 'undo'))
    lastStep = undefined
    if (!hadAnswers) restart()
  }
</script>

<Dialog
  title="Ask a chat model"
  width={880}
  {onclose}
  onsubmit={() => byHand && answer.trim() && useAnswer()}
>
  <fieldset class="choices" disabled={isSending}>
    <Field label="About">
      <select bind:value={() => choices.scope, (scope) => ((choices.scope = scope), restart())}>
        <option value="all">All undecided terms</option>
        <option value="unsorted">The unsorted terms</option>
        {#if branch}<option value="branch">The branch “{session.hierarchy.label(branch)}”</option>{/if}
      </select>
    </Field>
    <Field label="What the taxonomy is for (optional)">
      <input
        maxlength="500"
        placeholder="Such as: sorting papers for a review"
        bind:value={choices.purpose}
      />
    </Field>
    <Segmented
      label="How to ask"
      options={[
        { value: 'hand', label: 'Copy and paste' },
        { value: 'server', label: 'Chat server' },
      ]}
      bind:value={choices.route}
    />
  </fieldset>

  {#if asking.error}<Callout tone="danger">{asking.error}</Callout>{/if}
  {#each asking.question ? asking.taken.slice(0, 1) : asking.taken as taken (taken)}
    <Callout tone={taken.isOfUse ? 'info' : 'warning'}>
      <p>{taken.summary}</p>
      {#each taken.remarks as remark (remark)}<p class="small remark">{remark}</p>{/each}
    </Callout>
  {/each}

  <TermProposals {session} disabled={isSending} onapply={change} />

  {#if asking.question}
    {const { text, terms } = $derived(asking.question)}
    <div class={['columns', asking.taken.length > 0 && 'short']}>
      <section class="stack">
        <div class="row">
          <h3 class="grow">
            {asking.questionsLeft > 1
              ? `The next of ${asking.questionsLeft} questions`
              : isFollowUp
                ? 'A question on the rest'
                : 'The question'}
            <span class="muted">· {terms.length > 0 ? counted(terms.length, 'term') : 'headings first'}</span>
          </h3>
          {#if byHand}
            <Button
              icon={copied === text ? Check : Copy}
              variant={copied === text || answer || isNearlyDone ? 'plain' : 'primary'}
              onclick={copy}
            >
              {copied === text ? 'Copied' : 'Copy the question'}
            </Button>
          {/if}
        </div>
        <textarea readonly aria-label="The question" value={text} bind:this={questionBox}></textarea>
        <label class="row small">
          <input type="checkbox" disabled={isSending} bind:checked={choices.found} />
          Also ask for synonyms, and for terms that are no concept
        </label>
      </section>
      <section class="stack">
        <div class="row"><h3>{byHand ? 'Paste the answer' : 'Where it goes'}</h3></div>
        {#if byHand}
          <textarea
            aria-label="The answer"
            wrap="off"
            placeholder="Paste the question into any chat, and its whole reply here."
            bind:value={choices.answer}
            bind:this={answerBox}></textarea>
          <p class="small muted">An answer only proposes, and one undo takes it back.</p>
        {:else}
          <ServerFields {server} disabled={isSending} />
        {/if}
      </section>
    </div>
  {:else if asking.taken.length === 0}
    <Callout>
      {asking.size > 0
        ? 'The adviser has answered for all of these terms.'
        : 'There are no such terms to ask about.'}
    </Callout>
  {/if}

  {#snippet footer()}
    <div class="grow small muted">
      {#if isSending}
        <p role="status">{asking.progress}</p>
        <progress aria-label="Terms answered" value={1 - asking.termsLeft / asking.size}></progress>
      {:else if !byHand && asking.question && server.destination}
        The labels of {counted(asking.termsLeft, 'term')} and their likely parents go to {server.destination}.
        No documents do. Terms that an answer drops are asked about once more.
      {:else}
        {#if lastStep}
          <p role="status">
            {lastStep.summary}. <button type="button" class="link" onclick={undo}>Undo</button>
          </p>
        {/if}
        {#if kept.length > 0}
          {#if asking.tokens > 0}{counted(asking.tokens, 'token')} used.{/if}
          The project holds {counted(kept.length, 'answer')}.
          <button type="button" class="link" onclick={withdraw}>
            Withdraw {kept.length > 1 ? 'them' : 'it'}
          </button>
        {/if}
      {/if}
    </div>
    {#if isSending}
      <Button onclick={() => asking.cancel()}>Stop</Button>
    {:else if !asking.question}
      {#if asking.size > 0}<Button onclick={() => asking.startOver()}>Ask again</Button>{/if}
      <Button variant="primary" onclick={onclose}>Done</Button>
    {:else}
      {#if isNearlyDone}<Button variant={answer ? 'plain' : 'primary'} onclick={onclose}>
          See the draft
        </Button>
      {:else}<Button onclick={onclose}>Close</Button>{/if}
      {#if byHand}
        {#if asking.questionsLeft > 1}<Button onclick={() => asking.skip()}>Skip this one</Button>{/if}
        <Button variant={answer ? 'primary' : 'plain'} disabled={!answer.trim()} type="submit">
          Use the answer
        </Button>
      {:else}
        <Button
          variant="primary"
          disabled={!server.base || server.isConnecting || !server.model.trim()}
          onclick={send}
        >
          Send {counted(asking.questionsLeft, 'question')}
        </Button>
      {/if}
    {/if}
  {/snippet}
</Dialog>

<style>
  .choices {
    display: grid;
    grid-template-columns: 220px 1fr auto;
    gap: 12px;
    align-items: end;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 20px;
  }

  section {
    gap: 6px;
  }

  section > div {
    min-height: var(--control-height);
  }

  h3 span {
    font-weight: normal;
  }

  textarea {
    height: 230px;
    font-size: 12px;
    resize: none;
  }

  .short textarea {
    height: 150px;
  }

  textarea[readonly] {
    background: var(--sunken);
  }

  .remark {
    overflow-wrap: anywhere;
  }
</style>
