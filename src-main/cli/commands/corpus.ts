import type { Command } from 'commander'

export const corpusCommands: Command[] = []
