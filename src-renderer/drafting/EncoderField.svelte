<script lang="ts">
  import {
    downloadSize,
    encoderNames,
    hubEncoders,
    modelNameOf,
    type EncoderChoice,
    type EncoderName,
  } from '@core/meaning/catalogue'
  import { runJob } from '../state/jobs'
  import { attempt } from '../state/notices.svelte'
  import Field from '../ui/Field.svelte'

  interface Props {
    choice?: EncoderChoice
    /** The encoder that the choice needs, if it is not on this computer. */
    toDownload?: EncoderName
  }
  let { choice = $bindable(), toDownload = $bindable() }: Props = $props()

  let installed = $state.raw<EncoderName[]>()
  void attempt(async () => (installed = await runJob('listEncoders', {})))

  const isMissing = (name: EncoderName): boolean => installed?.includes(name) === false
  const selected = $derived(typeof choice === 'object' ? 'folder' : (choice ?? 'automatic'))
  const named = $derived(encoderNames.find((name) => name === selected))
  $effect(() => {
    toDownload = named && isMissing(named) ? named : undefined
  })

  const hint = $derived.by(() => {
    if (toDownload)
      return `${modelNameOf(toDownload)} is downloaded once, from Hugging Face. No term is sent.`
    if (named) return `${modelNameOf(named)}, which runs on this computer.`
    if (selected === 'none') return 'Without one there are no groups, and fewer links are right.'
    if (selected === 'folder') return 'A BERT or MPNet model in the format of Sentence Transformers.'
    return isMissing('default')
      ? 'No encoder is installed. Choose one to download it.'
      : 'English, or for other languages the multilingual one once it is downloaded.'
  })

  async function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }): Promise<void> {
    const { value } = select
    if (value === 'choose') {
      select.value = selected
      choice = (await window.espalier.chooseFiles('encoder')).at(0) ?? choice
    } else if (value !== 'folder') choice = value === 'automatic' ? undefined : (value as EncoderChoice)
  }
</script>

<Field label="Sentence encoder" {hint}>
  <select value={selected} onchange={choose}>
    <option value="automatic">By language (recommended)</option>
    {#each encoderNames as name (name)}
      <option value={name}>
        {hubEncoders[name].purpose}{isMissing(name) ? ` (download ${downloadSize(name)})` : ''}
      </option>
    {/each}
    {#if typeof choice === 'object'}<option value="folder">{choice.name}</option>{/if}
    <option value="choose">From a folder…</option>
    <option value="none">None</option>
  </select>
</Field>
