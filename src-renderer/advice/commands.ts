import type { Command } from '../commands/command'

export const adviceCommands: Command[] = []
