import { expect, test } from '../support/window-test'
import { stored } from '../support/workbench'

test('a table in doubt is previewed, and read as the user names its encoding and columns', async ({
  app,
}) => {
  const { page } = app
  await app.willOpen(
    app.file('pairs.csv', Buffer.from('Caf\xe9,Drink\nEspresso,Caf\xe9\nTea,Drink\n', 'latin1')),
  )
  await app.menu('open')
  const preview = page.getByRole('region', { name: 'Preview' })
  await expect(preview).toContainText('not in UTF-8')
  await page.getByLabel('Encoding').selectOption('windows-1252')
  await expect(preview).toContainText('Say what the columns hold')
  await page.getByLabel('Read Column 1 as').selectOption('label')
  await page.getByLabel('Read Column 2 as').selectOption('parent')
  await expect(preview).toContainText(/4 concepts and 3 links\s*Drink\s*Café\s*Espresso\s*Tea/)
  await app.expectAccessible()
  await page.getByRole('button', { name: 'Read the file' }).click()
  await expect(page).toHaveTitle(/^pairs/)
  expect((await stored(app)).lines).toEqual(['Café < Drink', 'Espresso < Café', 'Tea < Drink'])
})
