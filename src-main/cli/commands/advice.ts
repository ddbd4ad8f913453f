import type { Command } from 'commander'

export const adviceCommands: Command[] = []
