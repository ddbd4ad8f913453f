<script lang="ts">
  import type { MenuCommand } from '@core/bridge/bridge'
  import { commands, isEnabled, runCommand } from '.'
  import { matchesKey } from './keys'

  const inDialog = (): boolean => document.querySelector('dialog[open], [role="menu"]') !== null

  /** Keys that the focused element needs for itself. */
  function belongsToTarget(event: KeyboardEvent): boolean {
    const target = event.target as Element
    if (target.matches('textarea, select, input:not([type="range"], [type="checkbox"], [type="radio"])')) {
      return !(event.ctrlKey || event.metaKey) || /^[zy]$/i.test(event.key)
    }
    if (event.key === ' ') return target.matches('button, summary, input')
    return event.key === 'Enter' && target.matches('button, summary, a')
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || inDialog() || belongsToTarget(event)) return
    const command = commands.find(
      (each) => each.keys?.some((key) => matchesKey(event, key)) && isEnabled(each),
    )
    if (!command) return
    event.preventDefault()
    if (!event.repeat || command.repeats) runCommand(command.id)
  }

  window.espalier.onMenuCommand((id) => {
    if (!inDialog()) runCommand(id)
  })

  // A string, so that the menu is rebuilt only when something in it differs.
  const menu = $derived(
    JSON.stringify(
      commands.map((command): MenuCommand => {
        const { id, label, menu, group, keys } = command
        return { id, label, menu, group, shortcut: keys?.[0], enabled: isEnabled(command) }
      }),
    ),
  )
  $effect(() => void window.espalier.setMenu(JSON.parse(menu)))
</script>

<svelte:window {onkeydown} />
