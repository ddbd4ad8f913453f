import type { Command } from 'commander'

export const qualityCommands: Command[] = []
