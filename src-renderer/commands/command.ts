import type { MenuName } from '@core/bridge/bridge'

/** Something the curator can ask for. Keys, buttons, menus and the help sheet all come from these. */
export interface Command {
  id: string
  label: string
  menu: MenuName
  /** Commands of a group stand together, in menus and in the help sheet. */
  group: string
  /** In Electron's notation. The first is the one shown. */
  keys?: string[]
  /** Whether holding the key down repeats it. No decision does. */
  repeats?: boolean
  enabled?: () => boolean
  run: () => unknown
}
