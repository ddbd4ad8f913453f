import { adviceCommands } from '../advice/commands'
import { reviewCommands } from '../review/commands'
import { attempt } from '../state/notices.svelte'
import type { MenuItem } from '../ui/menu'
import { appCommands } from './app-commands'
import type { Command } from './command'
import { conceptCommands } from './concept-commands'
import { keyName } from './keys'
import { verdictCommands } from './verdict-commands'
import { viewCommands } from './view-commands'

export const commands: Command[] = [
  ...verdictCommands,
  ...viewCommands,
  ...conceptCommands,
  ...adviceCommands,
  ...reviewCommands,
  ...appCommands,
]

export function commandNamed(id: string): Command {
  const command = commands.find((each) => each.id === id)
  if (!command) throw new Error(`There is no command ${id}.`)
  return command
}

export function isEnabled(command: Command): boolean {
  return command.enabled?.() ?? true
}

export function runCommand(id: string): void {
  const command = commandNamed(id)
  if (isEnabled(command)) void attempt(command.run)
}

/** Groups of commands as the items of a menu in the page. */
export function menuItems(...groups: string[][]): MenuItem[] {
  return groups.flatMap((ids, group) =>
    ids.map((id, index) => {
      const command = commandNamed(id)
      return {
        label: command.label,
        key: command.keys && keyName(command.keys[0]),
        disabled: !isEnabled(command),
        separated: group > 0 && index === 0,
        run: () => runCommand(id),
      }
    }),
  )
}
