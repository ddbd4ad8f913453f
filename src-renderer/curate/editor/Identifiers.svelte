<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Mapping } from '@core/taxonomy/model'
  import Button from '../../ui/Button.svelte'
  import Field from '../../ui/Field.svelte'

  interface Props {
    notation: string
    iri: string
    mappings: Mapping[]
    /** What exports use when it has no IRI of its own. */
    usualIri: string
    isPublished: boolean
  }

  let {
    notation = $bindable(),
    iri = $bindable(),
    mappings = $bindable(),
    usualIri,
    isPublished,
  }: Props = $props()

  const firstIri = iri
  const relations: Record<Mapping['relation'], string> = {
    exact: 'Exactly matches',
    close: 'Closely matches',
    broad: 'Is narrower than',
    narrow: 'Is broader than',
    related: 'Is related to',
  }
</script>

<div class="pair">
  <Field label="Notation"><input bind:value={notation} /></Field>
  <Field
    label="IRI"
    hint={isPublished && iri !== firstIri ? 'Others may refer to it by the old one.' : undefined}
  >
    <input bind:value={iri} placeholder={usualIri} spellcheck="false" />
  </Field>
</div>
{#each mappings as mapping, index (index)}
  <div class="row">
    <select aria-label="Kind of mapping {index + 1}" bind:value={mapping.relation}>
      {#each Object.entries(relations) as [value, words] (value)}<option {value}>{words}</option>{/each}
    </select>
    <input
      class="grow"
      aria-label="Target of mapping {index + 1}"
      placeholder="https://…"
      spellcheck="false"
      bind:value={mapping.iri}
    />
    <Button
      variant="quiet"
      icon={X}
      label="Remove mapping {index + 1}"
      onclick={() => mappings.splice(index, 1)}
    />
  </div>
{/each}
<p>
  <button type="button" class="link small" onclick={() => mappings.push({ relation: 'exact', iri: '' })}>
    Add a mapping to another vocabulary
  </button>
</p>

<style>
  .pair {
    display: grid;
    grid-template-columns: 130px 1fr;
    gap: 12px;
  }
</style>
