// Fetches the default sentence encoder, unless that is done, and gives the build its own copy for packages to carry.
import { constants, copyFileSync, mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '@core/input-error'
import { downloadSize, encoderFileNames } from '@core/meaning/catalogue'
import { downloadEncoder, hubFolder } from '../host/encoder-download'
import { carriedFolder, lacking } from '../host/encoders'

async function fetchEncoder(): Promise<void> {
  const [downloaded, carried] = [hubFolder('default'), carriedFolder('.', 'default')]
  if (!lacking(carried)) return
  if (lacking(downloaded)) console.error(`Downloading the sentence encoder (${downloadSize('default')})…`)
  await downloadEncoder('default', () => {})
  mkdirSync(carried, { recursive: true })
  for (const file of encoderFileNames) {
    const target = join(carried, file)
    copyFileSync(join(downloaded, file), `${target}.partial`, constants.COPYFILE_FICLONE)
    renameSync(`${target}.partial`, target)
  }
}

fetchEncoder().catch((error: unknown) => {
  console.error(`${messageOf(error)} Espalier drafts without it, less well. The next build tries again.`)
})
