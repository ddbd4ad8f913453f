<script lang="ts">
  import { commandNamed } from '../../commands'
  import CommandButton from '../../commands/CommandButton.svelte'
  import Key from '../../ui/Key.svelte'
  import { keepFocus } from '../../ui/take-focus'

  const captions = {
    accept: 'Accept',
    acceptPart: 'As a part',
    reject: 'Reject',
    move: 'Move…',
    swap: 'Swap',
    synonyms: 'Synonyms',
    related: 'Related',
    top: 'Top',
    skip: 'Skip',
  }
</script>

<div role="group" aria-label="Verdicts">
  {#each Object.entries(captions) as [id, caption] (id)}
    <CommandButton {id} variant={id === 'accept' ? 'primary' : 'plain'} onmousedown={keepFocus}>
      <span class="grow">{caption}</span><Key name={commandNamed(id).keys![0]} />
    </CommandButton>
  {/each}
</div>

<style>
  div {
    --control-height: 28px;
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 5px;
  }

  div :global(button) {
    gap: 2px;
    padding: 0 5px 0 8px;
    text-align: left;
  }
</style>
