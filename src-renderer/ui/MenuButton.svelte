<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte'
  import { DropdownMenu } from 'bits-ui'
  import Button from './Button.svelte'
  import type { MenuItem } from './menu'
  import MenuItems from './MenuItems.svelte'

  let { icon, label, items }: { icon: LucideIcon; label: string; items: MenuItem[] } = $props()
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger>
    {#snippet child({ props })}<Button {...props} variant="quiet" {icon} {label} />{/snippet}
  </DropdownMenu.Trigger>
  <DropdownMenu.Content class="menu" align="end" sideOffset={4} preventScroll={false}>
    <MenuItems {items} />
  </DropdownMenu.Content>
</DropdownMenu.Root>
