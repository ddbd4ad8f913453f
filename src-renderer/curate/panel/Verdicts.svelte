<script lang="ts">
  import { commandNamed } from '../../commands'
  import CommandButton from '../../commands/CommandButton.svelte'
  import { keyName } from '../../commands/keys'
  import Key from '../../ui/Key.svelte'

  /** Captions by command. The first is the usual answer. */
  let { captions, columns = 3 }: { captions: Record<string, string>; columns?: number } = $props()
</script>

<div role="group" aria-label="Verdicts" style:grid-template-columns="repeat({columns}, minmax(0, 1fr))">
  {#each Object.entries(captions) as [id, caption], index (id)}
    <CommandButton {id} variant={index === 0 ? 'primary' : 'plain'}>
      <span class="grow truncate">{caption}</span><Key name={keyName(commandNamed(id).keys![0])} />
    </CommandButton>
  {/each}
</div>

<style>
  div {
    --control-height: 28px;
    display: grid;
    gap: 5px;
  }

  /* The last of eleven has the room of two. */
  div :global(button:nth-child(11)) {
    grid-column: span 2;
  }

  div :global(button) {
    gap: 2px;
    padding: 0 5px 0 8px;
    text-align: left;
  }
</style>
