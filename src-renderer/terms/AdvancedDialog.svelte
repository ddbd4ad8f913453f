<script lang="ts">
  import { untrack } from 'svelte'
  import { defaultDraftSettings } from '@core/drafting/defaults'
  import type { DraftSettings } from '@core/drafting/settings'
  import { downloadSize, type EncoderName } from '@core/meaning/catalogue'
  import { draft } from '../state/drafting'
  import { runInForeground } from '../state/foreground'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import EncoderField from '../drafting/EncoderField.svelte'

  let { session, action, onclose }: { session: Session; action: string; onclose: () => void } = $props()

  let settings = $state<DraftSettings>(untrack(() => ({ ...session.project.settings })))
  let toDownload = $state<EncoderName>()
  const download = $derived(settings.method === 'evidence' ? toDownload : undefined)

  const methods: Record<DraftSettings['method'], { name: string; hint: string }> = {
    evidence: {
      name: 'Evidence (recommended)',
      hint: 'Weighs the terms’ meanings, their labels, a dictionary and any documents, and learns from your answers.',
    },
    heymann: {
      name: 'Heymann',
      hint: 'Uses shared documents alone: each term goes under the most similar term that is more general.',
    },
    consensus: {
      name: 'Consensus',
      hint: 'Keeps the links on which Heymann with closeness and with betweenness agree.',
    },
  }
  const usesGraph = $derived(settings.method === 'consensus' || settings.centrality !== 'frequency')

  async function onsubmit(): Promise<void> {
    const [opened, name] = [session, download]
    const chosen = $state.snapshot(settings)
    // An emptied number field holds null.
    chosen.maxEntropy ??= undefined
    chosen.tauS ??= defaultDraftSettings.tauS
    chosen.tauR ??= defaultDraftSettings.tauR
    onclose()
    if (name && !(await runInForeground('Downloading the encoder', 'downloadEncoder', { name }))) return
    await draft(opened, { settings: chosen })
  }
</script>

<Dialog title="Advanced settings" width={540} {onclose} {onsubmit}>
  <Field label="Method" hint={methods[settings.method].hint}>
    <select bind:value={settings.method}>
      {#each Object.entries(methods) as [method, { name }] (method)}<option value={method}>
          {name}
        </option>{/each}
    </select>
  </Field>
  <div class="pair">
    <Field label="Look for terms in">
      <select bind:value={settings.match}>
        <option value="text">Titles and text</option>
        <option value="tags">Keywords and tags</option>
      </select>
    </Field>
    <Field label="Leave out links with entropy above">
      <input
        type="number"
        min="0"
        max="1"
        step="any"
        placeholder="Keep all, and flag them"
        bind:value={settings.maxEntropy}
      />
    </Field>
  </div>
  {#if settings.method === 'evidence'}
    <EncoderField bind:choice={settings.encoder} bind:toDownload />
    <label class="row">
      <input type="checkbox" bind:checked={() => settings.groups !== false, (on) => (settings.groups = on)} />
      Sort terms that have no likely parent into groups
    </label>
    <label class="row">
      <input type="checkbox" disabled={settings.groups === false} bind:checked={settings.topics} />
      Propose a link as a topic, unless the evidence shows a kind
    </label>
    <label class="row">
      <input type="checkbox" bind:checked={settings.dictionary} /> Consult WordNet, the built-in English dictionary
    </label>
  {:else}
    {#if settings.method === 'heymann'}
      <Field label="Measure of generality">
        <select bind:value={settings.centrality}>
          <option value="closeness">Closeness</option>
          <option value="betweenness">Betweenness</option>
          <option value="frequency">Number of documents</option>
        </select>
      </Field>
    {/if}
    <div class="pair">
      <Field label="Similarity for an edge (τs)">
        <input type="number" min="0" max="1" step="any" disabled={!usesGraph} bind:value={settings.tauS} />
      </Field>
      <Field label="Similarity for a parent (τr)">
        <input type="number" min="0" max="1" step="any" bind:value={settings.tauR} />
      </Field>
      <label class="row">
        <input type="checkbox" disabled={!usesGraph} bind:checked={settings.weighted} /> Weigh edges by similarity
      </label>
      <label class="row">
        <input type="checkbox" disabled={!usesGraph} bind:checked={settings.rerank} /> Rank again after each term
      </label>
    </div>
  {/if}
  {#snippet footer()}
    <Button variant="quiet" onclick={() => (settings = { ...defaultDraftSettings })}>Use the defaults</Button>
    <span class="grow"></span>
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary">
      {download ? `Download ${downloadSize(download)} and ${action.toLowerCase()}` : action}
    </Button>
  {/snippet}
</Dialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }
</style>
