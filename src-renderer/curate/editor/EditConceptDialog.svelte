<script lang="ts">
  import { untrack } from 'svelte'
  import { conceptIri, isAbsoluteIri, writableIri } from '@core/formats/iri'
  import { InputError } from '@core/input-error'
  import { displayLanguageOf } from '@core/project/languages'
  import { noLanguage } from '@core/taxonomy/model'
  import { languageChoices, languageName } from '../../terms/languages'
  import Button from '../../ui/Button.svelte'
  import Callout from '../../ui/Callout.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import { selectText } from '../../ui/select-text'
  import { namesakeHint } from '../dialogs/namesake'
  import { Submission } from '../dialogs/submission.svelte'
  import { languagesOf } from '../languages.svelte'
  import { otherNamesOf } from '../subject'
  import type { Workbench } from '../workbench.svelte'
  import { changedText, formOf, typedTexts } from './concept-form'
  import Identifiers from './Identifiers.svelte'

  let { bench, onclose }: { bench: Workbench; onclose: () => void } = $props()

  const { session, subject } = untrack(() => bench)
  const { concept } = subject!
  const own = concept.language ?? session.project.metadata.language
  const title = `Edit “${session.hierarchy.label(concept.id)}”`
  const submission = new Submission(() => ({ bench, onclose }))

  const form = $state(formOf(concept, own))
  const shownIn = displayLanguageOf(session.project)
  for (const tag of languagesOf(session).tags) form.texts[tag] ??= typedTexts()
  let language = $state(form.texts[shownIn]?.label || session.project.displayLanguage ? shownIn : own)
  const languages = $derived(Object.keys(form.texts))
  const typed = $derived(form.texts[language] ?? form.texts[own])
  const nameOf = (tag: string): string => (tag === noLanguage ? 'No language' : languageName(tag))

  function addLanguage(select: HTMLSelectElement): void {
    form.texts[select.value] = typedTexts()
    language = select.value
    select.value = ''
  }

  function save(): void {
    const text = changedText(concept, own, $state.snapshot(form))
    const addresses = [text.iri ?? '', ...(text.mappings ?? []).map(({ iri }) => iri)].map((iri) =>
      iri.trim(),
    )
    const known = new Set(concept.mappings?.map(({ iri }) => iri))
    const faulty = addresses.find(
      (iri) => iri && !known.has(iri) && (!isAbsoluteIri(iri) || writableIri(iri) !== iri),
    )
    if (faulty)
      submission.refusal = new InputError(
        `“${faulty}” is not an IRI. One looks like https://example.org/cat, with no spaces.`,
      )
    else if (Object.keys(text).length === 0) onclose()
    else void submission.submit({ type: 'describe', concept: concept.id, text })
  }
</script>

<Dialog {title} width={600} {onclose} onsubmit={save}>
  <div class="row">
    {#if languages.length > 4}
      <select aria-label="Language" bind:value={language}>
        {#each languages as tag (tag)}<option value={tag}>{nameOf(tag)}</option>{/each}
      </select>
    {:else}
      <div class="segments" role="group" aria-label="Language">
        {#each languages as tag (tag)}
          <button type="button" aria-pressed={tag === language} onclick={() => (language = tag)}>
            {nameOf(tag)}{#if !form.texts[tag].label}<span class="small">(none)</span>{/if}
          </button>
        {/each}
      </div>
    {/if}
    <span class="grow"></span>
    <select aria-label="Add a language" onchange={(event) => addLanguage(event.currentTarget)}>
      <option value="">Add a language…</option>
      {#each languageChoices(own).filter(({ tag }) => !languages.includes(tag)) as { tag, name } (tag)}
        <option value={tag}>{name}</option>
      {/each}
    </select>
  </div>
  <Field label="Label" hint={namesakeHint(session.hierarchy, typed.label, concept.id)}>
    <!-- svelte-ignore a11y_autofocus -->
    <input
      autofocus
      lang={language}
      placeholder={language === own ? undefined : form.texts[own].label}
      list="other-names"
      bind:value={typed.label}
      {@attach selectText}
    />
  </Field>
  <datalist id="other-names">
    {#each otherNamesOf(session.hierarchy, concept) as name (name)}<option value={name}></option>{/each}
  </datalist>
  <Field
    label="Synonyms"
    hint="One a line. One that is not exact may end in [broad], [narrow], [related] or [hidden]."
  >
    <textarea rows="3" lang={language} bind:value={typed.synonyms}></textarea>
  </Field>
  <div class="pair">
    <Field label="Definition">
      <textarea rows="3" lang={language} bind:value={typed.definition}></textarea>
    </Field>
    <Field label="Note"><textarea rows="3" lang={language} bind:value={typed.note}></textarea></Field>
  </div>
  <Identifiers
    bind:notation={form.notation}
    bind:iri={form.iri}
    bind:mappings={form.mappings}
    usualIri={conceptIri({ id: concept.id }, session.project.metadata.baseIri)}
    isPublished={concept.published ?? false}
  />
  {#if submission.message}<Callout tone="danger">{submission.message}</Callout>{/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary">Save</Button>
  {/snippet}
</Dialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 12px;
  }
</style>
