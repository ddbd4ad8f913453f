import { app, Menu, type BrowserWindow, type Input, type MenuItemConstructorOptions as Item } from 'electron'
import type { MenuCommand, MenuName } from '@core/bridge/bridge'
import { notify } from '../bridge/gateway'

const isMac = process.platform === 'darwin'
const clipboardItems: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }]

/** The groups that follow the page's commands in each menu. */
const standardGroups: Record<MenuName, Item[][]> = {
  File: [[{ role: isMac ? 'close' : 'quit' }]],
  Edit: [clipboardItems],
  Review: [],
  View: [
    [{ role: 'resetZoom' }, { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' }, { role: 'zoomOut' }],
    [{ role: 'togglefullscreen' }],
    import.meta.env.DEV ? [{ role: 'reload' }, { role: 'toggleDevTools' }] : [],
  ],
  Help: isMac ? [] : [[{ role: 'about' }]],
}

/** The native menus. They show the page's shortcuts, but the page alone acts on those keys. */
export class AppMenu {
  /** The commands on show, apart from whether they are enabled. */
  private layout: string | undefined

  constructor(private readonly window: BrowserWindow) {
    const contents = window.webContents
    app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() })
    // macOS ignores `registerAccelerator`, and its menus would take letters from text fields.
    if (isMac) {
      contents.on('before-input-event', (_event, key) => contents.setIgnoreMenuShortcuts(!isSystemKey(key)))
    }
    contents.on('context-menu', (_event, { isEditable, selectionText }) => {
      if (isEditable) Menu.buildFromTemplate(clipboardItems).popup()
      else if (selectionText) Menu.buildFromTemplate([{ role: 'copy' }]).popup()
    })
    this.set([])
  }

  set(commands: MenuCommand[]): void {
    const layout = JSON.stringify(commands.map(({ enabled, ...rest }) => rest))
    // Rebuilding closes an open menu and redraws the bar, and most calls only enable or disable items.
    if (layout !== this.layout) Menu.setApplicationMenu(Menu.buildFromTemplate(this.template(commands)))
    this.layout = layout
    const items = Menu.getApplicationMenu()!.items.flatMap(({ submenu }) => submenu?.items ?? [])
    const byId = new Map(items.map((item) => [item.id, item]))
    for (const { id, enabled } of commands) byId.get(id)!.enabled = enabled
  }

  private template(commands: MenuCommand[]): Item[] {
    const menus = Object.entries(standardGroups).map(([name, standard]): Item => {
      const groups = new Map<string, Item[]>()
      for (const command of commands.filter(({ menu }) => menu === name)) {
        groups.set(command.group, [...(groups.get(command.group) ?? []), this.item(command)])
      }
      const submenu = [...groups.values(), ...standard]
        .filter((group) => group.length > 0)
        .flatMap((group): Item[] => [{ type: 'separator' }, ...group])
        .slice(1)
      return { label: `&${name}`, submenu, visible: submenu.length > 0 }
    })
    return isMac ? [{ role: 'appMenu' }, ...menus.slice(0, -1), { role: 'windowMenu' }, menus.at(-1)!] : menus
  }

  private item({ id, label, shortcut }: MenuCommand): Item {
    return {
      id,
      label: label.replaceAll('&', '&&'),
      accelerator: shortcut,
      registerAccelerator: false,
      click: (_item, _window, event) => {
        // On macOS, ⌘Z comes here when the page has left it to a text field, which needs the menu to undo.
        if (isMac && event?.triggeredByAccelerator && shortcut?.endsWith('+Z')) {
          this.window.webContents[shortcut.includes('Shift') ? 'redo' : 'undo']()
        } else {
          notify(this.window, 'menuCommand', id)
        }
      },
    }
  }
}

/** The keys of the standard items on macOS: clipboard, undo, zoom, hide, minimise, close, quit and full screen. */
function isSystemKey({ meta, control, key }: Input): boolean {
  return meta && (control || /^[acvxz0=\-hmqw]$/i.test(key))
}
