import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { projectRoot } from '../support/app'
import { exampleProjectFile } from '../support/stored-work'
import { expect, test } from '../support/window-test'

test('a second launch hands its file to the first window, which comes back where it was', async ({ app }) => {
  const windows = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((window) => ({
        visible: window.isVisible(),
        ...window.getPosition(),
      })),
    )
  await app.electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    window.setPosition(40, 60)
    window.hide()
  })

  copyFileSync(exampleProjectFile, join(app.folder, 'my work.espalier'))
  const command = [join(projectRoot, 'out/main/espalier.js'), 'open', 'my work.espalier']
  const second = spawn(process.execPath, command, { cwd: app.folder, env: app.environment, stdio: 'ignore' })
  expect(await once(second, 'exit')).toEqual([0, null])
  await expect(app.page).toHaveTitle('Blood – Espalier')
  const before = await windows()
  expect(before).toMatchObject([{ visible: true }])

  await app.restart([app.file('trees.tsv', 'child\tparent\noak\ttree\n')])
  await expect(app.page).toHaveTitle('trees – Espalier')
  expect(await windows()).toEqual(before)
})
