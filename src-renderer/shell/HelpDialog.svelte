<script lang="ts">
  import { commands } from '../commands'
  import { keyName } from '../commands/keys'
  import { rivalCount } from '../curate/subject'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Key from '../ui/Key.svelte'

  let { onclose }: { onclose: () => void } = $props()

  /** Commands that differ only by a number share the first one's line. */
  const withKeys = commands.filter(({ id, keys }) => keys && !/[2-9]$/.test(id))
  const groups = [...new Set(withKeys.map(({ group }) => group))]
</script>

<Dialog title="Keyboard shortcuts" width={1200} {onclose} onsubmit={onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="columns" tabindex="0" role="group" aria-label="Shortcuts">
    {#each groups as group (group)}
      <section>
        <h3 class="eyebrow">{group}</h3>
        {#each withKeys.filter((command) => command.group === group) as { id, label, keys } (id)}
          <p class="row">
            <span class="grow">{label.replace('…', '').replace(/ candidate 1/, ' a candidate')}</span><Key
              name={keyName(keys![0]) + (id.endsWith('1') ? `–${rivalCount}` : '')}
            />
          </p>
        {/each}
      </section>
    {/each}
  </div>
  {#snippet footer()}<Button type="submit">Close</Button>{/snippet}
</Dialog>

<style>
  .columns {
    columns: 4;
    column-gap: 28px;
    outline: none;
  }

  section {
    padding-bottom: 14px;
    break-inside: avoid;
  }

  p {
    padding: 1px 0;
  }
</style>
