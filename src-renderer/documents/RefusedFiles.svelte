<script lang="ts">
  import type { Remedy } from '@core/io/refusals'
  import { counted, withoutFlags } from '@core/wording'
  import Button from '../ui/Button.svelte'
  import Callout from '../ui/Callout.svelte'
  import type { CorpusReading, RefusedFile } from './corpus-reading.svelte'

  let { reading }: { reading: CorpusReading } = $props()

  const advice: Partial<Record<Remedy, { cause: (name: string) => string; action: string }>> = {
    'choose columns': {
      cause: (name) => `The columns of ${name} have no names that Espalier knows.`,
      action: 'Choose columns…',
    },
    'choose encoding': { cause: (name) => `${name} is not text in UTF-8.`, action: 'Choose the encoding…' },
  }
  const adviceOn = ({ remedy }: RefusedFile): (typeof advice)[Remedy] => remedy && advice[remedy]
</script>

<Callout tone="danger">
  <div class="row refusals">
    <div class="grow">
      <strong>{counted(reading.refused.length, 'file was', 'files were')} not added.</strong>
      <ul>
        {#each reading.refused as refusal (refusal.source.file.token)}
          <li>
            {adviceOn(refusal)?.cause(refusal.source.file.name) ?? withoutFlags(refusal.message)}
            {#if refusal.remedy?.startsWith('choose')}
              <button class="link" onclick={() => reading.pickFor(refusal)}>
                {adviceOn(refusal)?.action ?? 'Choose the format…'}
              </button>
            {/if}
          </li>
        {/each}
      </ul>
    </div>
    <Button variant="quiet" onclick={() => (reading.refused = [])}>Dismiss</Button>
  </div>
</Callout>

<style>
  .refusals {
    align-items: start;
    overflow-wrap: anywhere;
  }

  ul {
    max-height: 160px;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }
</style>
