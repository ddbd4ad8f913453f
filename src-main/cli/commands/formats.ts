import type { Command } from 'commander'

export const formatCommands: Command[] = []
