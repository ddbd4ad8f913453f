import { AppInfo, LinuxPackager, Packager } from 'app-builder-lib'
import appImage from 'app-builder-lib/out/targets/appimage/AppImageTarget.js'
import { LinuxTargetHelper } from 'app-builder-lib/out/targets/LinuxTargetHelper.js'
import { expect, test } from 'vitest'

/** Building an AppImage needs a download, so this takes electron-builder only as far as the desktop entry. */
async function desktopEntry(config: object = {}) {
  const packager = new Packager({ config })
  await packager.validateConfig()
  Object.assign(packager, { _appInfo: new AppInfo(packager, null), _framework: {} })
  const linux = new LinuxPackager(packager)
  const helper = new LinuxTargetHelper(linux)
  const AppImageTarget = appImage.default ?? appImage
  return {
    name: helper.getDesktopFileName(),
    text: await new AppImageTarget('', linux, helper, '').desktopEntry.value,
  }
}

test('the AppImage keeps the sandbox, which the default toolset turns off', async () => {
  expect((await desktopEntry()).text).toMatch(/^Exec=AppRun %U$/m)
  expect((await desktopEntry({ toolsets: { appimage: '0.0.0' } })).text).toContain('--no-sandbox')
})

test('the desktop entry is named as Wayland knows the window, which takes a desktopName', async () => {
  const { name, text } = await desktopEntry()
  expect(name).toBe('org.espalier.Espalier')
  expect(text).toContain(`StartupWMClass=${name}\n`)
  const without = await desktopEntry({ extraMetadata: { desktopName: '' } })
  expect(without.text).not.toContain(`StartupWMClass=${without.name}\n`)
})
