import type { Command } from 'commander'

export const draftingCommands: Command[] = []
