<script lang="ts" generics="Value extends string">
  interface Props {
    label: string
    options: readonly { value: Value; label: string }[]
    value: Value
  }

  let { label, options, value = $bindable() }: Props = $props()
</script>

<div role="group" aria-label={label}>
  {#each options as option (option.value)}
    <button type="button" aria-pressed={option.value === value} onclick={() => (value = option.value)}>
      {option.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    padding: 2px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--hover);
  }

  button {
    flex: 1 1 auto;
    height: 26px;
    padding: 0 12px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: var(--muted);
    font-weight: 520;
    white-space: nowrap;
    cursor: pointer;
  }

  [aria-pressed='true'] {
    background: var(--surface);
    box-shadow: 0 1px 2px rgb(0 0 0 / 12%);
    color: var(--text);
  }
</style>
