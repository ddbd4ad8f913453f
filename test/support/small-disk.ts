import { spawnSync } from 'node:child_process'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** Mounts a real file system of a few megabytes on the folder. Undefined where mounting is not allowed. */
export function smallDisk(folder: string, megabytes: number) {
  const succeeds = (program: string, ...args: string[]) => spawnSync(program, [...args, folder]).status === 0
  mkdirSync(folder, { recursive: true })
  if (!succeeds('mount', '-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs')) return undefined
  const ballast = join(folder, 'ballast')
  return {
    fill() {
      try {
        writeFileSync(ballast, Buffer.alloc(megabytes << 20))
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error
      }
    },
    makeRoom: () => rmSync(ballast),
    makeReadOnly: () => succeeds('mount', '-o', 'remount,ro'),
    unmount: () => succeeds('umount', '--lazy'),
  }
}
