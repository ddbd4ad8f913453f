import { market } from '../support/market'
import { expect, test } from '../support/window-test'
import { curate, find, press, question, stored } from '../support/workbench'

test('headings are renamed in place, and the board is put right and accepted whole', async ({ app }) => {
  const { page } = app
  await curate(app, market())
  await page.keyboard.press('F2')
  await page.getByLabel('New name for Fruit').fill('Tree fruit')
  await app.expectAccessible()
  await page.keyboard.press('Tab')
  await page.getByLabel('New name for Greens').fill('Vegetables')
  await page.keyboard.press('Tab')
  await page.getByLabel('New name for Oddments').fill('Never saved')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('grid', { name: 'Groups' })).toBeFocused()
  await page.keyboard.press('Enter')

  const board = page.getByRole('listbox', { name: 'Board' })
  const chip = (name: string) => board.getByRole('option', { name })
  await chip('leek').dragTo(chip('kale'))
  await expect(question(app)).toHaveText('leek is a topic under Vegetables')
  await chip('butter').dragTo(page.getByRole('button', { name: 'New group' }))
  await page.getByLabel('Name of the new group').fill('Dairy')
  await page.keyboard.press('Enter')
  await expect(board.getByRole('group', { name: 'Dairy' })).toContainText('butter')
  await chip('result').hover()
  await chip('result').getByTitle('Not a concept').click()
  await chip('lime').dragTo(chip('lemon'))
  await expect(question(app)).toHaveText('lime is a topic under lemon')
  await chip('lime').getByText('topic').click()
  await expect(question(app)).toHaveText('lime is a kind of lemon')
  await page.keyboard.press('Shift+L')
  await expect(page.getByRole('dialog')).toContainText('This lifts 1 concept')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.keyboard.press('Shift+C')
  await expect(page.getByText('Every link is decided. Next:')).toBeVisible()

  const { lines } = await stored(app)
  expect(lines).toEqual(expect.arrayContaining(['lime < Tree fruit', 'milk < Oddments', 'butter < Dairy']))
  expect(lines.join()).not.toContain('result')
})

test('a pasted list fills its headings, and is split, grouped, merged and pruned by keyboard', async ({
  app,
}) => {
  const { page } = app
  const fruit = ['apple', 'pear', 'plum', 'peach']
  const tools = ['hammer', 'chisel', 'screwdriver', 'pliers', 'violin', 'cello', 'flute', 'trumpet']
  await page.getByRole('button', { name: /^New from a list/ }).click()
  await page
    .getByLabel('Terms, one a line')
    .fill([...fruit, ...tools, 'local energy market', 'local electricity market'].join('\n'))
  await page
    .getByLabel('Your own headings')
    .fill(`Food: apple\nThings: ${tools.join(', ')}\nEnergy: local energy market`)
  await app.expectAccessible()
  await page.keyboard.press('Control+Enter')
  const board = page.getByRole('listbox', { name: 'Board' })
  await expect(board.getByRole('group', { name: 'Food' })).toContainText('pear', { timeout: 40_000 })

  const dialog = page.getByRole('dialog')
  await find(app, 'Things')
  await page.keyboard.press('y')
  await expect(dialog.getByLabel('Name of part 1')).toBeFocused()
  const members = await dialog.locator('.part p').first().innerText()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.type('First part')
  await app.expectAccessible()
  await press(app, 'Enter', 'First part is a topic under Things')
  const { lines } = await stored(app)
  const split = lines.filter((line) => line.endsWith(' < First part')).map((line) => line.split(' < ')[0])
  expect(split.toSorted()).toEqual(members.split(' · ').toSorted())
  expect(split.length).toBeLessThan(tools.length)

  await press(app, 'Shift+U', `${split.length} concepts selected`)
  await page.keyboard.press('g')
  await expect(dialog.getByRole('group', { name: 'Suggested names' })).toBeVisible()
  await app.expectAccessible()
  await page.keyboard.press('Escape')
  await page.keyboard.press('Delete')
  await expect(dialog).toContainText(`Delete ${split.length} concepts?`)
  await app.expectAccessible()
  await page.keyboard.press('Enter')
  await expect(board.getByRole('option', { name: split[0] })).toBeHidden()

  await page.keyboard.press('Shift+Y')
  await dialog.getByRole('checkbox', { name: /local energy market/ }).check()
  await app.expectAccessible()
  await page.keyboard.press('Control+Enter')
  await expect(board.getByRole('option', { name: /market/ })).toHaveCount(1)
})
