import { join } from 'node:path'
import { Command } from 'commander'
import { inputFile, note } from '../terminal'

const open = new Command('open')
  .description('Open the window')
  .argument('[file]', 'a project file or a taxonomy')
  .action(async (file?: string) => {
    const paths = file === undefined ? [] : [inputFile(file).token]
    const { openWindow } = await import('../../launch/open-window')
    await openWindow(join(__dirname, '../..'), paths, note)
  })

export const windowCommands: Command[] = [open]
