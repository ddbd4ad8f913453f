import type { Command } from 'commander'

export const evaluationCommands: Command[] = []
