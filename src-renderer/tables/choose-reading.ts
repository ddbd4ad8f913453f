import { mount, unmount } from 'svelte'
import type { TableChoice } from '@core/formats/table/choice'
import type { FileRef } from '@core/io/file'
import { runInForeground } from '../state/foreground'
import TableDialog from './TableDialog.svelte'

export interface TableFile {
  file: FileRef
  as: 'taxonomy' | 'terms'
}

/** How to read the file: as it stands, unless its columns or its encoding are in doubt. Undefined if the user cancels. */
export async function chooseReading(source: TableFile): Promise<TableChoice | undefined> {
  const answer = await runInForeground(`Reading ${source.file.name}`, 'previewTable', {
    ...source,
    table: {},
  })
  if (!answer) return undefined
  return answer.failure?.remedy ? askReading(source, {}) : {}
}

/** Shows what comes of the file, and lets the user name its columns and its encoding. */
export function askReading(source: TableFile, initial: TableChoice): Promise<TableChoice | undefined> {
  return new Promise((resolve) => {
    const onclose = (choice?: TableChoice): void => {
      void unmount(dialog)
      resolve(choice)
    }
    const dialog = mount(TableDialog, { target: document.body, props: { ...source, initial, onclose } })
  })
}
