<script lang="ts" generics="Value extends string">
  interface Props {
    label: string
    options: readonly { value: Value; label: string }[]
    value: Value
  }

  let { label, options, value = $bindable() }: Props = $props()
</script>

<div class="segments" role="group" aria-label={label}>
  {#each options as option (option.value)}
    <button type="button" aria-pressed={option.value === value} onclick={() => (value = option.value)}>
      {option.label}
    </button>
  {/each}
</div>
