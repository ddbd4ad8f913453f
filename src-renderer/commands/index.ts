import { attempt } from '../state/notices.svelte'
import { appCommands } from './app-commands'
import type { Command } from './command'

export const commands: Command[] = [...appCommands]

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
