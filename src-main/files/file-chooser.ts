import { existsSync, statSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron'
import type { FilePurpose } from '@core/bridge/bridge'
import { InputError } from '@core/input-error'
import type { FileRef } from '@core/io/file'
import { grouped } from '@core/wording'
import type { FileTokens } from './file-tokens'
import { filesBelow } from './files-below'

const mostFiles = 100_000

const tables = ['csv', 'tsv', 'txt', 'md', 'xlsx', 'ods']
const taxonomies = [...'owl owx ofn rdf ttl nt xml obo json jsonld yaml yml opml mm gz'.split(' '), ...tables]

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
  encoder: { title: 'Choose the folder of a sentence encoder', properties: ['openDirectory'] },
  terms: openOptions('Open a term list', 'Term lists', tables),
  taxonomy: openOptions('Open a taxonomy', 'Taxonomies', taxonomies),
  returns: {
    ...openOptions('Take in colleagues’ files', 'Sheets and projects', [
      'xlsx',
      'ods',
      'csv',
      'tsv',
      'espalier',
    ]),
    properties: ['openFile', 'multiSelections'],
  },
  project: openOptions('Open', 'Projects and taxonomies', ['espalier', ...taxonomies]),
}

/** Windows has none while a redirected folder is out of reach. The dialog then chooses where to start. */
function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return ''
  }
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
    return purpose === 'encoder' ? [this.tokens.grant(filePaths[0], 'read')] : this.grantFilesIn(filePaths)
  }

  async chooseSaveTarget(suggestedName: string): Promise<FileRef | undefined> {
    const name = suggestedName.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-')
    const extension = extname(name).slice(1)
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title: 'Save',
      defaultPath: join(this.lastFolder ?? documentsFolder(), name),
      filters: extension ? [{ name: `.${extension} files`, extensions: [extension] }] : [],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled || !filePath) return undefined
    this.lastFolder = dirname(filePath)
    // Linux adds no extension to a typed name. Nobody was asked about overwriting the longer name, though.
    const completed = filePath + extname(name)
    return this.tokens.grant(extname(filePath) || existsSync(completed) ? filePath : completed, 'write')
  }

  /** A folder stands for the files in and below it. */
  async grantFilesIn(paths: string[]): Promise<FileRef[]> {
    const files: FileRef[] = []
    for (const chosen of paths) {
      const found = statSync(chosen).isDirectory()
        ? filesBelow(chosen)
        : [{ path: chosen, name: basename(chosen) }]
      for (const { path, name } of found) {
        files.push({ ...this.tokens.grant(path, 'read'), name })
        if (files.length > mostFiles) {
          throw new InputError(`That is more than ${grouped(mostFiles)} files. Choose a smaller folder.`)
        }
        // The window's keys pass through this process too.
        if (files.length % 200 === 0) await setImmediate()
      }
    }
    return files
  }
}
