import type { Command } from 'commander'

export const countingCommands: Command[] = []
