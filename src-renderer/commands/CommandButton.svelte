<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import Button from '../ui/Button.svelte'
  import { keepFocus, onceAClick } from '../ui/take-focus'
  import { commandNamed, isEnabled, runCommand } from '.'
  import { keyName } from './keys'

  let { id, children, ...rest }: ComponentProps<typeof Button> & { id: string } = $props()
  const command = $derived(commandNamed(id))
  const name = $derived(command.label.replace('…', ''))
  const isRepeatable = $derived(command.repeats || command.group === 'History')
</script>

<Button
  aria-label={children ? undefined : name}
  title={command.keys ? `${name} (${keyName(command.keys[0])})` : name}
  disabled={!isEnabled(command)}
  onmousedown={keepFocus}
  onclick={isRepeatable ? () => runCommand(id) : onceAClick(() => runCommand(id))}
  {children}
  {...rest}
/>
