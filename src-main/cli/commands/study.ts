import type { Command } from 'commander'

export const studyCommands: Command[] = []
