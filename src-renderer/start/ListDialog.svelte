<script lang="ts">
  import { readHeadings } from '@core/drafting/groups/given-headings'
  import { messageOf } from '@core/input-error'
  import { withoutExtension } from '@core/io/file-name'
  import { counted } from '@core/wording'
  import { draft } from '../state/drafting'
  import { applyEdit } from '../state/editing'
  import { JobRun } from '../state/job-run.svelte'
  import { attempt } from '../state/notices.svelte'
  import { newSession, showSession } from '../state/projects'
  import { chooseReading } from '../tables/choose-reading'
  import { languageChoices } from '../terms/languages'
  import { termSourcesOf } from '../terms/term-sources.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const example = 'For example:\n\nFruit: apple, pear\nVegetables\nDairy'
  const run = new JobRun()
  let text = $state('')
  let headings = $state('')
  let title = $state('')
  let language = $state('en')
  const lineCount = $derived(text.match(/\S.*/g)?.length ?? 0)

  /** The project is on the Terms screen before it is drafted, so a draft that fails loses nothing. */
  async function start(
    source: Parameters<typeof run.run<'readTerms'>>[1],
    fallbackTitle: string,
  ): Promise<void> {
    if (run.running) return
    const read = await run.run('readTerms', source)
    if (!read) return
    const session = await newSession({ title: title.trim() || fallbackTitle, language })
    try {
      const outline = headings.trim() ? readHeadings(headings) : []
      await termSourcesOf(session).addRead(read)
      if (outline.length > 0) await applyEdit(session, { type: 'addOutline', outline, headings: true })
    } catch (error) {
      return void (run.error = messageOf(error))
    }
    showSession(session, 'terms')
    await draft(session)
  }

  async function chooseFile(): Promise<void> {
    const [file] = await window.espalier.chooseFiles('terms')
    const table = file && (await chooseReading({ file, as: 'terms' }))
    if (table) await start({ file, table }, withoutExtension(file.name))
  }
</script>

<Dialog
  title="New from a list"
  width={760}
  {onclose}
  onsubmit={() => lineCount > 0 && attempt(() => start({ text }, `A list of ${counted(lineCount, 'term')}`))}
>
  <div class="sides">
    <Field label="Terms, one a line" hint="Or paste a column from a spreadsheet." error={run.error}>
      <textarea rows="13" bind:value={text}></textarea>
    </Field>
    <Field
      label="Your own headings, if you have some"
      hint="Without them, groups are proposed and named for you."
    >
      <textarea rows="13" placeholder={example} bind:value={headings}></textarea>
    </Field>
    <Field label="Name of the project"><input placeholder="Optional" bind:value={title} /></Field>
    <Field label="Language of the terms">
      <select bind:value={language}>
        {#each languageChoices('en') as { tag, name } (tag)}<option value={tag}>{name}</option>{/each}
      </select>
    </Field>
  </div>
  {#snippet footer()}
    <Button onclick={() => attempt(chooseFile)}>Take the terms from a file…</Button>
    <span class="grow"></span>
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={lineCount === 0 || run.running}>Sort the list</Button>
  {/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 14px;
  }

  textarea {
    resize: none;
  }
</style>
