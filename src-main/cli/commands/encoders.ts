import type { Command } from 'commander'

export const encoderCommands: Command[] = []
