import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Bridge } from '@core/bridge/bridge'
import { projectRoot } from '../support/app'
import { loopbackServer } from '../support/loopback-server'
import { expect, test } from '../support/window-test'

declare const espalier: Bridge

test('the page cannot reach a server, leave, open a window or gain a permission', async ({ app }) => {
  const server = await loopbackServer()
  const seenByPage = await app.page.evaluate(async (url) => {
    const failure = (attempt: Promise<unknown>) =>
      attempt.then(
        () => 'allowed',
        () => 'refused',
      )
    const script = Object.assign(document.createElement('script'), { textContent: 'window.ran = true' })
    document.body.append(script, Object.assign(document.createElement('iframe'), { src: url }))
    const seen = {
      node: ['require', 'process', 'Buffer', 'ran'].filter((name) => name in window),
      fetch: await failure(fetch(url, { mode: 'no-cors' })),
      socket: await failure(
        new Promise((onopen, onerror) =>
          Object.assign(new WebSocket(url.replace('http', 'ws')), { onopen, onerror }),
        ),
      ),
      image: await failure(Object.assign(new Image(), { src: url }).decode()),
      window: window.open(url),
      notifications: await Notification.requestPermission(),
      clipboard: await failure(navigator.clipboard.readText()),
    }
    return seen
  }, server.url)
  expect(seenByPage).toEqual({
    node: [],
    fetch: 'refused',
    socket: 'refused',
    image: 'refused',
    window: null,
    notifications: 'denied',
    clipboard: 'refused',
  })

  const seenByMain = await app.electron.evaluate(async ({ BrowserWindow, net }, url) => {
    const [{ webContents }, ...otherWindows] = BrowserWindow.getAllWindows()
    const navigation = new Promise((resolve) =>
      webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
    )
    await webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
    const status = (address: string) =>
      net.fetch(address).then(
        ({ status }) => status,
        () => 'refused',
      )
    return {
      navigationPrevented: await navigation,
      otherWindows: otherWindows.length,
      fetch: await status(url),
      outsideThePage: await status('app://espalier/..%2Fmain%2Findex.js'),
    }
  }, server.url)
  expect(seenByMain).toEqual({
    navigationPrevented: true,
    otherWindows: 0,
    fetch: 'refused',
    outsideThePage: 404,
  })

  await fetch(`${server.url}control`)
  expect(server.seen).toEqual({ connections: 1, paths: ['/control'] })
  expect(app.problems.splice(0).join()).toContain('Content Security Policy')
})

test('the bridge refuses malformed requests, unchosen files and other pages', async ({ app }) => {
  const secret = app.file('secret.txt', 'kept')
  const answers = await app.page.evaluate(async (path) => {
    const forged = { token: path, name: 'secret.txt', size: 4 }
    const thrown = (attempt: Promise<unknown>) => attempt.catch((error) => error.message)
    return [
      await thrown(espalier.deleteCopies('..')),
      await thrown(espalier.setMenu([{ id: 1 }] as never)),
      await espalier.droppedFiles([
        { path },
        Object.defineProperty(new File([''], path), 'path', { value: path }),
      ]),
      await espalier.runJob('a', 'constructor' as never, {} as never),
      await espalier.runJob('b', 'readProject', { file: path as never }),
      await espalier.runJob('c', 'readProject', { file: forged }),
      await espalier.writeFile(forged, 'overwritten'),
    ]
  }, secret)
  const failed = (text: string) => ({ status: 'failed', message: expect.stringContaining(text) })
  expect(answers).toEqual([
    'The request deleteCopies is malformed.',
    'The request setMenu is malformed.',
    [],
    failed('There is no job named constructor'),
    failed('The input of readProject is malformed'),
    failed('was not chosen on this computer'),
    failed('Choose where to save'),
  ])
  expect(readFileSync(secret, 'utf8')).toBe('kept')

  const otherPage = await app.electron.evaluate(async ({ app, BrowserWindow }) => {
    const preload = `${app.getAppPath()}/out/preload/preload.js`
    const other = new BrowserWindow({ show: false, webPreferences: { preload } })
    await other.loadURL('data:text/html,other')
    const answer = await other.webContents.executeJavaScript(
      'espalier.userName().catch((error) => error.message)',
    )
    other.destroy()
    return answer
  })
  expect(otherPage).toBe('The request came from another page.')
})

test('the app makes no network request of its own, for spell-checking or anything else', async ({ app }) => {
  const server = await loopbackServer()
  const logPath = join(app.folder, 'network.json')
  await app.restart([`--log-net-log=${logPath}`])
  await app.menu('sample')
  await app.menu('accept')
  await app.menu('saveVersion')
  await app.page.getByRole('dialog').getByRole('textbox').last().pressSequentially('mispeled wurds ')
  // One request from a session without the app's filter shows that the log would hold any other.
  await app.electron.evaluate(
    ({ session }, url) =>
      session
        .fromPartition('control')
        .fetch(url)
        .catch(() => {}),
    server.url,
  )
  await app.quit()

  const requested = readFileSync(logPath, 'utf8').match(/(?<="url":")(?!app:)[^"]+/g)
  expect(new Set(requested)).toEqual(new Set([server.url]))
  expect(server.seen.connections).toBe(0)
})

test('the code that runs under Node, where Chromium cannot watch, loads no network module', () => {
  const folder = join(projectRoot, 'out/main')
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.js'),
  )
  const modules = files.flatMap(
    (name) =>
      readFileSync(join(folder, name), 'utf8').match(/(?<=(require|import)\(["'](node:)?)\w+(?=["']\))/g) ??
      [],
  )
  expect(modules).toContain('fs')
  expect(modules.filter((name) => /^(https?|http2|net|tls|dgram|dns)$/.test(name))).toEqual([])
})

test('only the chat client and the download of encoders call fetch', () => {
  const callers = ['src-core', 'src-main', 'src-renderer'].flatMap((folder) =>
    readdirSync(join(projectRoot, folder), { recursive: true, encoding: 'utf8' })
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
      .filter((path) => /\.(ts|mjs|svelte)$/.test(path))
      .filter((path) => /(?<![.\w]|async )fetch\(/.test(readFileSync(join(projectRoot, path), 'utf8'))),
  )
  expect(callers.sort()).toEqual(['src-main/adviser/chat-server.ts', 'src-main/host/encoder-download.ts'])
})
