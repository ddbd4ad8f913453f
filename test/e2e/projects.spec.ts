import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/window-test'
import { question } from '../support/workbench'

test('projects are renamed, duplicated, trashed and put back, and outlast a restart', async ({ app }) => {
  let { page } = app
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
  await button(/^Try the sample/).click()
  await question(app).waitFor()
  await page.keyboard.press('q')
  await page.keyboard.press('a')
  await expect(page.getByText(/^1 of \d+ reviewed/)).toBeVisible()
  await page.getByRole('separator', { name: 'Width of the list' }).press('ArrowRight')
  await app.menu('theme-dark')
  await app.menu('renameProject')
  await page.getByLabel('Name', { exact: true }).fill('Orchestra')
  await page.keyboard.press('Enter')
  await expect(page).toHaveTitle('Orchestra – Espalier')

  page = await app.restart()
  await button('Duplicate Orchestra').dblclick()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await app.menu('theme-system')
  await button('Move Orchestra to the trash').click()
  await expect(page.getByRole('listitem')).toHaveText([/Orchestra \(copy\)/])
  await app.expectAccessible()
  await button('Trash').click()
  await button('Put back').click()
  await button('Recent').click()
  await button('Move Orchestra to the trash').click()
  await button('Trash').click()
  const cache = join(app.profile, 'Counts')
  expect(existsSync(cache)).toBe(true)
  await button('Delete for good…').click()
  await button('Delete for good').click()
  await expect(page.getByText('The trash is empty.')).toBeVisible()
  expect(existsSync(cache)).toBe(false)
  await expect(button('Undo')).toBeHidden({ timeout: 100 })

  await button('Recent').click()
  await button(/^Orchestra \(copy\)/).click()
  await expect(page.getByText(/^1 of \d+ reviewed/)).toBeVisible()
  await expect(page.getByRole('separator', { name: 'Width of the list' })).toHaveAttribute(
    'aria-valuenow',
    '296',
  )
  await app.menu('undo')
  await expect(page.getByText(/^0 of \d+ reviewed/)).toBeVisible()
})
