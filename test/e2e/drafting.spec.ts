import { hubFolder } from '@main/host/encoder-download'
import type { App } from '../support/app'
import { loopbackServer } from '../support/loopback-server'
import { expect, test } from '../support/window-test'

const shop =
  'apple banana cherry mango peach pear hammer chisel pliers wrench drill crowbar violin trumpet flute piano cello harp'
const button = ({ page }: App, name: string | RegExp) => page.getByRole('button', { name, exact: true })

test('a list is drafted with the encoder, and another is fetched only on request', async ({ app }) => {
  const hub = await loopbackServer()
  const { environment } = app
  Object.defineProperty(app, 'environment', {
    value: { ...environment, HF_ENDPOINT: hub.url, HF_HUB_CACHE: app.folder },
  })
  const page = await app.restart()
  await button(app, /^New from a list/).click()
  await page.getByLabel('Terms, one a line').fill(shop.replaceAll(' ', '\n'))
  await page.getByRole('dialog').locator('[type=submit]').click()
  await expect(page.getByText(/Proposed groups/)).toBeVisible({ timeout: 60_000 })

  await button(app, 'Terms').click()
  await button(app, 'Advanced…').click()
  await page.getByLabel('Sentence encoder').selectOption('multilingual')
  await button(app, 'Download 480 MB and redraft').waitFor()
  await app.expectAccessible()
  expect(hub.seen.connections).toBe(0)
  await button(app, 'Download 480 MB and redraft').click()
  await expect(page.getByText(/could not be downloaded from .*answered 404/)).toBeVisible()
  await page.keyboard.press('Escape')

  await button(app, 'Advanced…').click()
  await app.willOpen(hubFolder('default'))
  await page.getByLabel('Sentence encoder').selectOption('choose')
  await expect(page.getByLabel('Sentence encoder')).toHaveValue('folder')
  await page.getByRole('dialog').getByRole('button', { name: 'Redraft' }).click()
  await expect(page.getByText(/^Redrafted/).first()).toBeVisible({ timeout: 60_000 })
  await expect(page.getByText(/used instead/)).toBeHidden()
})

test('new terms of a vocabulary are placed on request, and only they are asked about', async ({ app }) => {
  const { page } = app
  await app.willOpen(
    app.file('life.csv', 'child,parent\ndog,animal\ncat,animal\noak,tree\nelm,tree\nrock,\n'),
  )
  await button(app, /^Open a vocabulary/).click()
  await button(app, 'Terms').click()
  await button(app, 'Paste…').click()
  await page.getByRole('dialog').getByRole('textbox').fill('guide dog\ncork oak')
  await page.getByRole('dialog').locator('[type=submit]').click()
  await button(app, /^Curate/).click()
  await page.getByText('2 new terms have no place yet').waitFor()
  await button(app, 'Place them').click()
  await expect(
    page.getByText(/^To go back, .* in Versions\. Extended the vocabulary to 9 concepts: 2 links proposed/),
  ).toBeVisible({ timeout: 60_000 })
  await expect(button(app, 'Place them')).toBeHidden()
  await app.menu('audit')
  await expect(page.getByText(/^Audited 4 imported links/)).toBeVisible({ timeout: 60_000 })
})
