import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent, type MessagePortMain } from 'electron'
import { messageOf } from '@core/input-error'
import type { Outcome } from '@core/bridge/bridge'
import { isOwnPage } from '../window/page-origin'
import {
  requestSchemas,
  type Answer,
  type Notices,
  type RequestArguments,
  type RequestName,
} from './messages'

export type Handlers = {
  [Name in RequestName]: (...values: RequestArguments<Name>) => Answer<Name> | Promise<Answer<Name>>
}

/** The only way into the main process: it serves the app's own page, and only well-formed requests. */
export function openGateway(window: BrowserWindow, handlers: Handlers): void {
  const answer = (event: IpcMainInvokeEvent, name: unknown, values: unknown): unknown => {
    const frame = event.senderFrame
    if (!frame || frame !== window.webContents.mainFrame || !isOwnPage(frame.url)) {
      throw new Error('The request came from another page.')
    }
    if (!isRequestName(name)) throw new Error('There is no such request.')
    const parsed = requestSchemas[name].safeParse(values)
    if (!parsed.success) throw new Error(`The request ${name} is malformed.`)
    return Reflect.apply(handlers[name], undefined, parsed.data)
  }

  ipcMain.handle('request', async (event, name: unknown, values: unknown): Promise<Outcome<unknown>> => {
    try {
      return { status: 'done', value: await answer(event, name, values) }
    } catch (error) {
      return { status: 'failed', message: messageOf(error) }
    }
  })
}

export function notify<Name extends keyof Notices>(
  window: BrowserWindow,
  name: Name,
  notice: Notices[Name],
  ports: MessagePortMain[] = [],
): void {
  if (!window.isDestroyed()) window.webContents.postMessage(name, notice, ports)
}

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(requestSchemas, name)
}
