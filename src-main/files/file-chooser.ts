import { readdir, stat } from 'node:fs/promises'
import { dirname, extname, join } from 'node:path'
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron'
import type { FilePurpose } from '@core/bridge/bridge'
import { InputError } from '@core/input-error'
import type { FileRef } from '@core/io/file'
import { grouped } from '@core/wording'
import type { FileTokens } from './file-tokens'

const mostFiles = 100_000

const tables = ['csv', 'tsv', 'txt', 'xlsx']
const taxonomies = ['owl', 'rdf', 'ttl', 'nt', 'xml', 'obo', 'json', 'jsonld', ...tables]

function openOptions(title: string, name: string, extensions: string[]): OpenDialogOptions {
  const filters = [
    { name, extensions },
    { name: 'All files', extensions: ['*'] },
  ]
  return { title, filters, properties: ['openFile'] }
}

const dialogs: Record<FilePurpose, OpenDialogOptions> = {
  // Documents are recognised by their content, so no extension is hidden.
  documents: { title: 'Add documents', properties: ['openFile', 'multiSelections'] },
  folder: { title: 'Add a folder of documents', properties: ['openDirectory', 'multiSelections'] },
  terms: openOptions('Open a term list', 'Term lists', tables),
  taxonomy: openOptions('Open a taxonomy', 'Taxonomies', taxonomies),
  project: openOptions('Open', 'Projects and taxonomies', ['espalier', ...taxonomies]),
}

/** Asks the user for files, and grants the page those alone. */
export class FileChooser {
  private lastFolder: string | undefined

  constructor(
    private readonly window: BrowserWindow,
    private readonly tokens: FileTokens,
  ) {}

  async chooseFiles(purpose: FilePurpose): Promise<FileRef[]> {
    const options = { ...dialogs[purpose], defaultPath: this.lastFolder }
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, options)
    if (canceled || filePaths.length === 0) return []
    this.lastFolder = dirname(filePaths[0])
    return this.grantFilesIn(filePaths)
  }

  async chooseSaveTarget(suggestedName: string): Promise<FileRef | undefined> {
    const name = suggestedName.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-')
    const extension = extname(name).slice(1)
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(this.lastFolder ?? app.getPath('documents'), name),
      filters: extension ? [{ name: `.${extension} files`, extensions: [extension] }] : [],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled || !filePath) return undefined
    this.lastFolder = dirname(filePath)
    return this.tokens.grant(filePath, 'write')
  }

  /** A folder stands for the files in it and below it, but for hidden ones and links that lead out of it. */
  async grantFilesIn(paths: string[]): Promise<FileRef[]> {
    const files: FileRef[] = []
    const add = (path: string): void => {
      if (files.push(this.tokens.grant(path, 'read')) <= mostFiles) return
      throw new InputError(`That is more than ${grouped(mostFiles)} files. Choose a smaller folder.`)
    }
    const addFolder = async (folder: string): Promise<void> => {
      const entries = await readdir(folder, { withFileTypes: true })
      for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
        if (entry.name.startsWith('.')) continue
        if (entry.isDirectory()) await addFolder(join(folder, entry.name))
        else if (entry.isFile()) add(join(folder, entry.name))
      }
    }
    for (const path of paths) {
      if ((await stat(path)).isDirectory()) await addFolder(path)
      else add(path)
    }
    return files
  }
}
