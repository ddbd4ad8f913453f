import type { Command } from '../commands/command'

export const reviewCommands: Command[] = []
