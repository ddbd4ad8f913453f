import type { Command } from 'commander'

export const taggingCommands: Command[] = []
