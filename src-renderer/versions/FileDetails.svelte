<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import Button from '../ui/Button.svelte'
  import type { ComparedFile } from './view.svelte'

  let { file, onclose }: { file: ComparedFile; onclose: () => void } = $props()
</script>

<section class="card stack" aria-label="The compared file">
  <h2 class="truncate" title={file.name}>{file.name}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="muted small notes" tabindex="0">
    <p>It is only compared, and is not part of the project.</p>
    {#each file.notes as note, at (at)}<p>{note}</p>{/each}
  </div>
  <div class="row"><Button icon={X} onclick={onclose}>Close the file</Button></div>
</section>

<style>
  section {
    gap: 8px;
  }

  .notes {
    max-height: 120px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
