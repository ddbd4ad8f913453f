<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import type { Snippet } from 'svelte'
  import { attempt } from '../state/notices.svelte'
  import Button from '../ui/Button.svelte'

  interface Props {
    title: string
    format: 'CSV' | 'SVG'
    onsave: () => Promise<void>
    /** Takes the height that its flex parent has left. */
    fill?: boolean
    children: Snippet
  }

  let { title, format, onsave, fill, children }: Props = $props()
</script>

<div class={['card', { fill }]}>
  <div class="row">
    <h2 class="grow">{title}</h2>
    <Button variant="quiet" icon={Download} label="Save as {format}: {title}" onclick={() => attempt(onsave)}>
      {format}
    </Button>
  </div>
  {@render children()}
</div>

<style>
  .card {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
    padding: 8px 8px 12px 16px;
  }

  .fill {
    flex: 1;
    min-height: 200px;
  }

  h2 {
    font-size: 13px;
  }
</style>
