<script lang="ts">
  let { size }: { size: number } = $props()
</script>

<svg
  width={size}
  height={size}
  viewBox="0 0 24 24"
  fill="none"
  stroke="var(--accent)"
  stroke-width="2"
  stroke-linecap="round"
  aria-hidden="true"
>
  <path d="M12 22V2M3 7v6a4 4 0 0 0 4 4h10a4 4 0 0 0 4-4V7M7.5 4v5a3 3 0 0 0 3 3h3a3 3 0 0 0 3-3V4" />
</svg>
