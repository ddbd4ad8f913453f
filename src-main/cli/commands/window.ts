import type { Command } from 'commander'

export const windowCommands: Command[] = []
