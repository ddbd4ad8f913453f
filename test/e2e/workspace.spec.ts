import { market } from '../support/market'
import { fan, sketch } from '../support/sketch'
import { expect, test } from '../support/window-test'
import { curate, find, pick, press, question, stored } from '../support/workbench'

test('the top level and the families are settled by keyboard alone', async ({ app }) => {
  const { page } = app
  await curate(app, market())
  await expect(question(app)).toHaveText('Is Fruit a good heading?')
  await expect(page.getByRole('grid', { name: 'Groups' }).getByRole('row')).toContainText([
    /Fruit.*apple.*5 concepts/s,
    'Greens',
    'Oddments',
  ])
  await app.expectAccessible()
  await press(app, 'a', 'Is Greens a good heading?')
  await page.keyboard.press('e')
  await page.keyboard.type('Vegetables')
  await press(app, 'Enter', 'Is Oddments a good heading?')
  await page.keyboard.press('Shift+D')
  await expect(page.getByText('2 unsorted')).toBeVisible()
  await page.keyboard.press('h')
  await page.keyboard.type('Dairy: milk, butter')
  await app.expectAccessible()
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('row', { name: /Dairy/ })).toContainText('2 concepts')
  await page.keyboard.press('Shift+H')
  await page.keyboard.type('Food')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('row', { name: /the root/ })).toContainText('Food')

  await page.keyboard.press('Enter')
  await expect(page.getByRole('listbox', { name: 'Board' })).toBeVisible()
  await page.keyboard.press('f')
  const family = page.getByRole('region', { name: 'Family' })
  await expect(family.getByRole('heading', { level: 2 })).toHaveText('Which of these belong under Food?')
  await page.keyboard.press('w')
  await expect(question(app)).toHaveText('Does leek belong under Fruit?')
  await app.expectAccessible()
  await press(app, '1', 'Does result belong under Fruit?')
  await press(app, 'd', /Does \w+ belong under Fruit/)
  await expect(family.getByRole('row', { name: /leek/ })).toContainText('Now under Vegetables')
  await find(app, 'plum')
  await page.keyboard.press('Space')
  await page.keyboard.press('Escape')
  await expect(family.getByRole('button', { name: 'Accept 4, reject 1' })).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(family.getByRole('button', { name: 'Accept 1' })).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(family.getByRole('heading')).toHaveText('Every link is decided')

  const { lines, links } = await stored(app)
  expect(lines).toEqual(
    expect.arrayContaining([
      'Dairy < Food',
      'butter < Dairy',
      'leek < Vegetables',
      'lime < Fruit',
      'plum < Fruit',
    ]),
  )
  expect(links.find(({ child, status }) => child === 'plum' && status === 'accepted').relation).toBe('topic')
})

test('one selection of many is dragged on the board and in the graph, and grouped in the outline', async ({
  app,
}) => {
  const { page } = app
  await curate(app, market())
  await page.getByRole('button', { name: 'Board', exact: true }).click()
  const chip = (name: string) => page.getByRole('listbox', { name: 'Board' }).getByRole('option', { name })
  await chip('butter').click()
  await chip('leek').click({ modifiers: ['ControlOrMeta'] })
  await expect(question(app)).toHaveText('2 concepts selected')
  await app.expectAccessible()
  await chip('leek').hover()
  await page.mouse.down()
  for (const name of ['apple', 'lime', 'lime']) await chip(name).hover()
  for (const x of [10, 20])
    await page
      .locator('.dock')
      .getByText('Greens')
      .hover({ position: { x, y: 5 } })
  await page.mouse.up()
  await expect(page.getByRole('group', { name: 'Greens' }).getByRole('option')).toHaveCount(5)

  await chip('result').dragTo(chip('apple'))
  await expect(question(app)).toHaveText(/result is a .* apple/)

  await page.keyboard.press('o')
  await find(app, 'lemon')
  await press(app, 'Shift+ArrowDown', '2 concepts selected')
  await page.keyboard.press('g')
  await page.keyboard.type('Citrus')
  await press(app, 'Enter', 'Citrus is a topic under Fruit')
  await page.evaluate(() => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', 'orange\n\tblood orange\n\tlime')
    document.activeElement!.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  })
  await expect(page.getByRole('dialog')).toContainText('2 new, and 1 that you have already')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('dialog')).toBeHidden()

  await page.keyboard.press('Shift+G')
  const graph = page.getByRole('img', { name: /as a tree/ })
  const placeOf = (label: string) =>
    graph.evaluate(
      (canvas, text) => canvas._cyreg.cy.nodes(`[text = "${text}"]`)[0]?.renderedPosition(),
      label,
    )
  await expect.poll(() => placeOf('blood orange')).toBeDefined()
  await graph.click({ position: await placeOf('plum') })
  await graph.click({ position: await placeOf('milk'), modifiers: ['ControlOrMeta'] })
  await expect(question(app)).toHaveText('2 concepts selected')
  await graph.hover({ position: await placeOf('plum') })
  await page.mouse.down()
  for (const label of ['apple', 'Fruit', 'Fruit']) await graph.hover({ position: await placeOf(label) })
  await expect(page.getByText('Move 2 concepts under “Fruit”.')).toBeVisible()
  await page.mouse.up()
  await expect
    .poll(async () => (await stored(app)).lines)
    .toEqual(
      expect.arrayContaining([
        'butter < Greens',
        'lemon < Citrus',
        'lime < orange',
        'milk < Fruit',
        'plum < Fruit',
      ]),
    )
})

test('labels are shown, found and edited in each language', async ({ app }) => {
  const { page } = app
  const german = (label: string) => ({ translations: { de: { label } } })
  await curate(
    app,
    sketch(['Computing < Science'], { Computing: german('Informatik'), Science: { top: true } }),
  )
  await pick(app, '/', 'informatik')
  await expect(question(app)).toHaveText('Computing is a kind of Science')
  await page.getByLabel('Show labels in').selectOption('de')
  await expect(question(app)).toHaveText('Informatik is a kind of Science')

  await press(app, 'u', 'Science is a top concept')
  await page.keyboard.press('e')
  await page.keyboard.type('Wissenschaft')
  await page.getByLabel('Notation').fill('5')
  await page.getByRole('button', { name: 'Add a mapping' }).click()
  await page.getByLabel('Target of mapping 1').fill('other science')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('is not an IRI')
  await page.getByLabel('Target of mapping 1').fill('https://example.org/other/science')
  await app.expectAccessible()
  await press(app, 'Control+Enter', 'Wissenschaft is a top concept')
  expect((await stored(app)).concepts.find(({ id }) => id === 'Science')).toMatchObject({
    label: 'Science',
    notation: '5',
    translations: { de: { label: 'Wissenschaft' } },
    mappings: [{ relation: 'exact', iri: 'https://example.org/other/science' }],
  })
})

test('a search brings back a concept that was scrolled or zoomed away', async ({ app }) => {
  const { page } = app
  await curate(app, sketch(fan(200)))
  await page.keyboard.press('o')
  await find(app, 'n100')
  await page.getByRole('tree').evaluate((tree) => tree.scrollTo(0, 0))
  await expect(page.getByRole('treeitem', { selected: true })).toBeHidden()
  await find(app, 'n100')
  await expect(page.getByRole('treeitem', { selected: true })).toBeInViewport()

  await page.keyboard.press('Shift+G')
  const zoom = () =>
    page.getByRole('img', { name: /as a tree/ }).evaluate((canvas) => canvas._cyreg.cy.zoom())
  await expect
    .poll(() =>
      page.getByRole('img', { name: /as a tree/ }).evaluate((canvas) => canvas._cyreg.cy.nodes().length),
    )
    .toBeGreaterThan(0)
  for (let turn = 0; turn < 4; turn++) await page.getByRole('button', { name: 'Zoom out' }).click()
  expect(await zoom()).toBeLessThan(0.5)
  await find(app, 'n100')
  await expect.poll(zoom).toBeGreaterThan(0.6)
})
