<script lang="ts">
  let { name }: { name: string } = $props()
</script>

<kbd>{name}</kbd>

<style>
  kbd {
    flex: none;
    min-width: 18px;
    padding: 0 4px;
    border: 1px solid color-mix(in srgb, currentColor 32%, transparent);
    border-radius: 4px;
    font: 560 11px/16px var(--font);
    text-align: center;
    white-space: nowrap;
  }
</style>
