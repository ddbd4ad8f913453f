<script lang="ts">
  import { encodingNames } from '@core/io/encoding'
  import Field from '../ui/Field.svelte'

  interface Props {
    encoding?: string
    /** The one that the file's byte-order mark names. */
    marked?: string
  }

  let { encoding = $bindable(), marked }: Props = $props()
</script>

<Field label="Encoding">
  {#if marked}
    <select disabled><option>{marked}, as the file itself says</option></select>
  {:else}
    <select bind:value={() => encoding ?? '', (label) => (encoding = label || undefined)}>
      <option value="">Unicode (UTF-8)</option>
      {#each Object.entries(encodingNames) as [label, name] (label)}<option value={label}>
          {name}
        </option>{/each}
    </select>
  {/if}
</Field>
