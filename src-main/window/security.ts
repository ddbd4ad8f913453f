import { app, session } from 'electron'
import { isOwnPage } from './page-origin'

/** Must be called before the app is ready. */
export function lockDownProcess(): void {
  // Chromium's own services ask past `webRequest`. With no proxy and no name to resolve, they reach nothing.
  app.commandLine.appendSwitch('no-proxy-server')
  app.commandLine.appendSwitch(
    'host-resolver-rules',
    import.meta.env.DEV ? 'MAP * ~NOTFOUND, EXCLUDE localhost' : 'MAP * ~NOTFOUND',
  )

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-navigate', (event, url) => {
      const isReload = url === contents.getURL()
      if (!isReload) event.preventDefault()
    })
  })
}

export function lockDownSession(): void {
  const { defaultSession } = session
  // Chromium asks for a dictionary even while checking is off, so it is sent to an address that is no server.
  defaultSession.setSpellCheckerDictionaryDownloadURL('app://no-dictionaries/')
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setPermissionRequestHandler((_contents, _permission, decide) => decide(false))
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.on('will-download', (event) => event.preventDefault())
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !isLocal(url) }))
}

function isLocal(url: string): boolean {
  if (import.meta.env.DEV && /^(devtools:|ws:\/\/localhost:)/.test(url)) return true
  return isOwnPage(url) || /^(data|blob):/.test(url)
}
