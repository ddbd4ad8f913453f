<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import Button from '../ui/Button.svelte'
  import { commandNamed, isEnabled, runCommand } from '.'
  import { keyName } from './keys'

  let { id, children, ...rest }: ComponentProps<typeof Button> & { id: string } = $props()
  const command = $derived(commandNamed(id))
  const name = $derived(command.label.replace('…', ''))
</script>

<Button
  aria-label={children ? undefined : name}
  title={command.keys ? `${name} (${keyName(command.keys[0])})` : name}
  disabled={!isEnabled(command)}
  onclick={() => runCommand(id)}
  {children}
  {...rest}
/>
